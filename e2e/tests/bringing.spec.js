// Dumps that people paste, drop, choose or put in the address.
import { readdirSync, readFileSync } from "node:fs";
import { DUMP, expect, expectFeed, expectLive, FIXTURES, paste, test, tile, total, withOip } from "../support/index.js";

const fixture = (name) => readFileSync(`${FIXTURES}/${name}`, "utf8");

test("every sample form of the dump can be pasted", async ({ page, open, newFeed }) => {
  const feed = await newFeed(withOip("1~0"));
  await open({ source: feed.poll });
  for (const name of readdirSync(`${FIXTURES}/same-result`)) {
    await expectLive(page, 311);
    await paste(page, fixture(`same-result/${name}`));
    await expect(page.locator("[data-total]"), name).toHaveText(["319", "10", "212", "70"]);
    await expectFeed(page, "snapshot");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.getByRole("button", { name: "Close it" }).click();
  }
});

test("a damaged dump shows what arrived and names the cause", async ({ page, open, feed }) => {
  await open({ source: feed.poll });
  await expectLive(page);
  for (const [name, residents, cause] of [
    ["bad-cell.txt", "296", 'HI slot 17 (HIP): expected a count like 23~2, found "23~x"'],
    ["cut-inside-a-number.txt", "277", "WA has 21 of its 30 slots"],
    ["two-sections.txt", "184", "missing the section for WA"],
    ["error-page.txt", "184", "found a web page"],
  ]) {
    await paste(page, fixture(`needs-a-message/${name}`));
    await expect(page.getByRole("alert").first()).toContainText(cause);
    await expect(total(page)).toHaveText(residents);
  }
});

test("one section alone is refused, and the live board stays", async ({ page, open, feed }) => {
  await open({ source: feed.poll });
  await expectLive(page);
  await paste(page, DUMP.split("!")[1]);
  await expect(page.getByRole("alert")).toContainText("one section of 80 slots");
  await expectLive(page);
});

test("a dropped file is read, and one past the limit is refused", async ({ page, open, feed }) => {
  const drop = (text, times) =>
    page.evaluate(
      ([text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], "dump.txt"));
        document
          .querySelector("main")
          .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [text, times],
    );
  await open({ source: feed.poll });
  await expectLive(page);
  await drop(withOip("10~0"), 1);
  await expect(total(page)).toHaveText("320");
  await drop("0, ", 2 << 20);
  await expect(page.getByRole("alert")).toContainText("limit of 4 MiB");
});

test("a chosen file or a feed may be UTF-16", async ({ page, open, newFeed }) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const feed = await newFeed(utf16(withOip("10~0")));
  await open({ source: feed.poll, view: "sources" });
  await expect(page.getByText(/Live · heard .* 70 islands/)).toBeVisible();
  await page
    .getByLabel("choose a dump file")
    .setInputFiles({ name: "dump.txt", mimeType: "text/plain", buffer: utf16(DUMP) });
  await expect(total(page)).toHaveText("319");
});

test("a touch screen has a field to paste into", async ({ page, open }) => {
  await open({ view: "sources" });
  await page.getByLabel("Paste it here").fill(DUMP);
  await page.getByRole("button", { name: "Show it" }).click();
  await expectFeed(page, "snapshot");
  await expect(total(page)).toHaveText("319");
});

test("a dump in the address is a snapshot, and live once it changes", async ({ page, open }) => {
  const fragment = (dump) => `#dump=${dump.replaceAll(" ", "")}`;
  await open({}, `#dump=${encodeURIComponent(DUMP)}`);
  await expect(total(page)).toHaveText("319");
  await expectFeed(page, "snapshot");
  await page.evaluate((hash) => location.replace(hash), fragment("nonsense"));
  await expect(page.getByRole("alert")).toContainText("no dump found");
  expect(await page.locator("body").getAttribute("data-feed")).toBe("snapshot");
  await page.evaluate((hash) => location.replace(hash), fragment(withOip("10~2")));
  await expectLive(page, 320);
  await expect(tile(page, "OIP")).toHaveAttribute("data-mentors", "2");

  await page.evaluate((hash) => location.assign(hash), fragment(withOip("11~2")));
  await expectLive(page, 321);
  await page.goBack();
  await expect(total(page)).toHaveText("320");
  await expectFeed(page, "snapshot");
});
