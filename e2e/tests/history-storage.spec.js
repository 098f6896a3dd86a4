// What IndexedDB holds: an earlier release's history, damage, and deleting.
import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { onPath } from "../support/chromium.js";
import {
  changeChunks,
  databaseOf,
  databases,
  helpIslands,
  NOON,
  openHistory,
  peak,
  spend,
  store,
  watching,
} from "../support/history.js";
import { expect, expectLive, test } from "../support/index.js";
import { inProject } from "../support/servers.js";

test.beforeEach(({ context }) => context.clock.install({ time: NOON }));

const source = (page) => page.getByRole("combobox", { name: "Source" });

async function deleteHistory(page, question) {
  page.once("dialog", (dialog) => (question.test(dialog.message()) ? dialog.accept() : dialog.dismiss()));
  await page.getByRole("button", { name: "Delete this history" }).click();
}

test("what 0.1.1 stored opens whole, and is added to", async ({ page, open, site, newFeed }) => {
  const feed = await newFeed("NOTIFY~Café Hub~1~0");
  await page.goto(`${site.url}icon.svg`);
  await store(page, feed.poll, readFileSync(inProject("crates/core/tests/history/written-by-0.1.1/chunks.txt")));
  await page.clock.setSystemTime(Date.parse("2027-01-05T00:05:00Z"));
  await open(watching(feed));
  await expectLive(page, 1);
  await spend(page, 2);
  await openHistory(page);
  await expect(peak(page)).toContainText("peak 30");
  await page.getByRole("combobox", { name: "History of" }).selectOption("Café Hub");
  await expect(peak(page)).toContainText("peak 4");
  await expect(page.locator("[data-average=residents] dd")).toHaveText(/^1\.\d$/);
  await expect(page.getByText("damaged")).toHaveCount(0);
});

for (const value of [-1, "text", { length: 1e12 }]) {
  test(`chunks of ${JSON.stringify(value)} are set aside, and recording goes on`, async ({
    page,
    open,
    site,
    newFeed,
  }) => {
    const [feed, errors] = [await newFeed(helpIslands("14~0")), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await open(watching(feed));
    await expectLive(page, 14);
    await spend(page, 2);
    await page.goto(`${site.url}icon.svg`);
    const spoil = (change, value) =>
      change((chunks) => {
        chunks.getAllKeys().onsuccess = ({ target }) => target.result.map((key) => chunks.put(value, key));
      });
    await changeChunks(page, feed.poll, spoil, value);

    feed.text = helpIslands("3~0");
    await open(watching(feed));
    await expectLive(page, 3);
    await spend(page, 2);
    await open({ ...watching(feed), view: "history" });
    await expect(peak(page)).toContainText("peak 3");
    await expect(page.getByText("was damaged and has been set aside")).toBeVisible();
    expect(errors).toEqual([]);
  });
}

const STORAGE_FAULTS = {
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
  // A full disk lets every request through, and then aborts the transaction.
  full: () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (chunk, key) {
      const request = put.call(this, chunk, key);
      if (key === 0) request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  },
};

for (const [name, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${name} the board works, and says that history is off`, async ({ page, open, feed }) => {
    await page.addInitScript(fault);
    await open(watching(feed));
    await expectLive(page);
    await spend(page, 1);
    await expect(page.getByRole("link", { name: "History is off" })).toBeVisible();
    await expectLive(page);
    await openHistory(page);
    await spend(page, 1);
    await expect(page.getByText("History is off")).toBeVisible();
  });
}

test("a source that is no longer followed can be read until it is deleted", async ({ page, open, newFeed }) => {
  const [old, present] = [await newFeed(helpIslands("14~0")), await newFeed(helpIslands("3~0"))];
  await open(watching(old));
  await expectLive(page, 14);
  await spend(page, 2);
  await openHistory(page);
  await open({ ...watching(present), view: "history" });
  await source(page).selectOption(`${old.poll} (from a link, not followed now)`);
  await expect(peak(page)).toContainText("peak 14");
  await deleteHistory(page, new RegExp(old.poll));
  await expect(source(page)).toHaveCount(0);
  await spend(page, 1);
  await expect(peak(page)).toContainText("peak 3");
  expect(await databases(page)).toEqual([databaseOf(present.poll)]);
});

test("deleting under All sources deletes each source's history, with another tab open", async ({
  page,
  context,
  open,
  newFeed,
}) => {
  const [north, south] = [await newFeed(helpIslands("14~0")), await newFeed(helpIslands("0", "9~0"))];
  await open([...Object.entries(watching(north)), ["source", south.poll]]);
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([expectLive(page, 23), expectLive(other, 23)]);
  await spend(page, 2);
  [north.text, south.text] = [helpIslands("1~0"), helpIslands("0", "2~0")];
  await spend(page, 1);
  await Promise.all([expectLive(page, 3), expectLive(other, 3)]);
  await spend(page, 2);
  await openHistory(page);
  await expect(peak(page)).toContainText("peak 23");
  await deleteHistory(page, /all 2 sources/);
  await expect(peak(page)).not.toContainText("peak 23");
  await spend(page, 2);
  await expect(peak(page)).toContainText("peak 3");
  await source(page).selectOption(south.poll);
  await expect(peak(page)).toContainText("peak 2");
});

test.describe("persistent storage", () => {
  const requests = (page) => page.evaluate(() => window.persistRequests);

  test.beforeEach(async ({ page, open, feed }) => {
    await page.addInitScript(() => {
      window.persistRequests = 0;
      StorageManager.prototype.persist = async () => ++window.persistRequests > 0;
    });
    await open(watching(feed));
    await expectLive(page);
    await spend(page, 2);
    await openHistory(page);
  });

  test("is asked for once there is history", async ({ page }) => {
    expect(await requests(page)).toBe(1);
  });

  test.describe("where asking shows a prompt", () => {
    test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

    test("waits for a click", async ({ page }) => {
      expect(await requests(page)).toBe(0);
      await page.getByRole("button", { name: "Ask the browser to keep it" }).click();
      await expect(page.getByText("The browser may remove it")).toHaveCount(0);
      expect(await requests(page)).toBe(1);
    });
  });
});

test("Firefox stores history, reads it back and deletes it", async ({ site, newFeed }) => {
  const firefox = onPath("firefox", "firefox-esr");
  test.skip(!firefox && !process.env.CI, "Firefox is not installed");
  const feed = await newFeed(helpIslands("14~0"));
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefox });
  try {
    const page = await browser.newPage();
    const shown = () => page.evaluate(() => document.querySelector(".history")?.textContent ?? "");
    await page.goto(`${site.url}?view=history&source=${feed.poll}`);
    await expect.poll(shown).toContain("peak 14");
    expect(await shown()).toContain("Ask the browser to keep it");
    feed.text = helpIslands("3~0");
    await page.reload();
    await expect.poll(shown).toContain("peak 14");
    await page.evaluate(() => {
      window.confirm = () => true;
      [...document.querySelectorAll("button")].find((it) => it.textContent === "Delete this history").click();
    });
    await expect.poll(shown, { timeout: 30_000 }).toContain("peak 3");
  } finally {
    await browser.close();
  }
});
