import { readFileSync } from "node:fs";
import {
  busyDump,
  DUMP,
  expect,
  expectAccessible,
  expectLive,
  FIXTURES,
  layoutOf,
  ranking,
  test,
  tile,
  total,
  withOip,
} from "../support/index.js";

test("every island of the 2008 dump shows its own counts", async ({ page, open, feed }) => {
  await open({ source: feed.poll });
  await expectLive(page);
  await expect(page.locator("[data-total]")).toHaveText(["319", "10", "212", "70"]);
  const shown = await page
    .locator("[data-island]")
    .evaluateAll((tiles) => tiles.map(({ dataset: it }) => `${it.island},${it.residents ?? ""},${it.mentors ?? ""}`));
  const rows = readFileSync(`${FIXTURES}/2008-09-01.expected.csv`, "utf8").trim().split(/\r?\n/).slice(1);
  const expected = rows.map((row) => row.split(",").slice(2).join(",")).filter((row) => !row.includes("slot"));
  expect(shown.toSorted()).toEqual(expected.toSorted());
  expect(shown.indexOf("HI 3,0,0")).toBeLessThan(shown.indexOf("HI 10,0,0"));
});

test("silent slots are folded away, and unfold", async ({ page, open, feed }) => {
  await open({ source: feed.poll });
  await expectLive(page);
  await expect(tile(page, "OI 7")).toBeHidden();
  await page.getByText("99 without a report").click();
  feed.send(withOip("10~0"));
  await expectLive(page, 320);
  await expect(tile(page, "OI 7")).toBeVisible();
});

test("the ranking puts unmet need first, says why, and teleports where the region is known", async ({
  page,
  open,
  feed,
}) => {
  await open({ source: feed.poll });
  await expectLive(page);
  expect((await ranking(page)).slice(0, 3)).toEqual(["WA 22", "WA 8", "HI 239"]);
  await expect(page.locator('[data-next="WA 22"]')).toContainText("only 1 mentor");
  await expect(page.getByRole("link", { name: "Teleport to WA 22" })).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Teleport to HI 239" })).toHaveAttribute(
    "href",
    "secondlife://Help%20Island%20239/128/128/22",
  );
});

test("unknown mentors are not shown as none", async ({ page, open, newFeed }) => {
  const feed = await newFeed(DUMP.replaceAll(/~\d+/g, ""));
  await open({ source: feed.poll });
  await expectLive(page);
  await expect(tile(page, "HIP")).not.toHaveAttribute("data-mentors");
  await expect(total(page, "mentors")).toHaveText("–");
  await expect(page.locator("[data-next]").first()).toContainText("mentors unknown");
});

test("a region named with markup stays text, and is escaped in links", async ({ page, open, newFeed }) => {
  const name = "<b>O'Neil & Co</b>";
  const [layout, feed] = [await newFeed(`group,slot,island,region\nA,1,${name},${name}`), await newFeed("12~0")];
  await open({ source: feed.poll, layout: layout.poll });
  await expect(tile(page, name).locator("span")).toHaveText(name);
  await expect(page.getByRole("link", { name: `Teleport to ${name}` })).toHaveAttribute(
    "href",
    "secondlife://%3Cb%3EO%27Neil%20%26%20Co%3C%2Fb%3E/128/128/22",
  );
});

test("a whole grid has pages, and search reaches all of it", async ({ page, open, newFeed }) => {
  const lengths = [15000, 15000];
  const [layout, feed] = [await newFeed(layoutOf(lengths)), await newFeed(busyDump(0, lengths))];
  await open({ source: feed.poll, layout: layout.poll });
  await expect(total(page, "reporting")).toHaveText("30000");
  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.locator("[data-island]").first()).toHaveAttribute("data-island", "Isle 0-401");
  await page.getByRole("searchbox").fill("1-14999");
  await expect(page.locator("[data-island]")).toHaveText([/Isle 1-14999/]);
});

test("the page asks no third party for anything", async ({ page, open, site, feed }) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await open({ source: feed.poll, view: "sources" });
  await expect(page.getByText(/Live · heard/)).toBeVisible();
  expect([...origins]).toEqual([site.origin, feed.origin]);
});

for (const width of [1440, 360]) {
  test(`every view passes axe and fits at ${width} px`, async ({ page, open, newFeed }) => {
    const feed = await newFeed(withOip("9").replace("11~4", "x"));
    await page.setViewportSize({ width, height: 800 });
    for (const view of [
      {},
      { island: "HIP" },
      { view: "sources" },
      { view: "alerts" },
      { view: "hud" },
      { view: "kiosk" },
    ]) {
      await open({ source: feed.poll, ...view });
      await expect(page.getByText("Loading")).toHaveCount(0);
      await expect(page.getByRole("alert")).toContainText("HI slot 18");
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
