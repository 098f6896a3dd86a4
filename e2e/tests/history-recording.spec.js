// The page records for real, into IndexedDB, while the tests move its clock.
import { csvOf, helpIslands, NOON, openHistory, peak, spend, watching } from "../support/history.js";
import { DUMP, expect, expectLive, paste, test, tile, total } from "../support/index.js";

const observedMinutes = async (page) => {
  const rows = await csvOf(page, "counts over time");
  return rows.reduce((sum, row) => sum + (row.Seconds * row["Observed %"]) / 6000, 0);
};

test.beforeEach(({ context }) => context.clock.install({ time: NOON }));

test("a trend appears on the board and in an island's panel", async ({ page, open, feed }) => {
  await open(watching(feed));
  await expectLive(page);
  await spend(page, 2);
  await expect(page.getByRole("link", { name: /Residents, last 5 min: peak 319/ })).toBeVisible();
  await tile(page, "HIP").click();
  const trend = page.getByRole("dialog").getByRole("link", { name: /peak 23/ });
  await expect(trend).toBeVisible();

  await trend.click();
  await expect(page.getByRole("heading", { name: "HIP", exact: true })).toBeVisible();
  await expect(peak(page)).toContainText("peak 23");
});

test("each source has a history of its own, which outlasts the visit", async ({ page, open, newFeed }) => {
  const [north, south] = [await newFeed(helpIslands("4~0")), await newFeed(helpIslands("0", "9~1"))];
  await open([...Object.entries(watching(north)), ["source", south.poll]]);
  await expectLive(page, 13);
  await spend(page, 2);
  await openHistory(page);
  await expect(peak(page)).toContainText("peak 13");
  await page.getByRole("combobox", { name: "Source" }).selectOption(south.poll);
  await expect(peak(page)).toContainText("peak 9");

  await north.close();
  await open({ ...watching(north), view: "history" });
  await expect(peak(page)).toContainText("peak 4");
});

test("two open tabs do not count twice", async ({ page, context, open, feed }) => {
  await open(watching(feed));
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([expectLive(page), expectLive(other)]);
  await spend(page, 5);
  await openHistory(page);
  const [worst] = await csvOf(page, "worst islands");
  const minutesOpen = ((await page.evaluate(() => Date.now())) - NOON) / 60_000;
  expect(worst.Island).toBe("WA 8");
  expect(worst["Resident-minutes without a mentor"] / 29).toBeGreaterThan(4.9);
  expect(worst["Resident-minutes without a mentor"] / 29).toBeLessThan(minutesOpen + 0.1);
});

test("time asleep is a gap, and never a zero", async ({ page, open, newFeed }) => {
  await open(watching(await newFeed(helpIslands("4~0"))));
  await expectLive(page, 4);
  await spend(page, 3);
  await page.clock.fastForward("20:00");
  await spend(page, 3);
  await openHistory(page);
  const rows = await csvOf(page, "counts over time");
  const during = rows.find((row) => row["From (UTC)"] === "2027-01-04 12:15:00");
  expect(during).toMatchObject({ "Observed %": "0", "Average residents": "", "Peak residents": "" });
  expect(await observedMinutes(page)).toBeLessThan(8);
  await expect(page.locator("[data-average=residents] dd")).toHaveText("4");
});

test("editing the layout does not move an island's history", async ({ page, open, newFeed }) => {
  const feed = await newFeed("7~0, 2~0!1~0");
  const layout = await newFeed("group,slot,island\nA,1,North\nA,2,South\nB,1,=1+1\n");
  await open({ ...watching(feed), layout: layout.poll });
  await expectLive(page, 10);
  await spend(page, 2);
  await openHistory(page);

  layout.text = "group,slot,island\nA,1,South\nA,2,North\nB,1,=1+1\n";
  await feed.close();
  await page.reload();
  await page.getByRole("combobox", { name: "History of" }).selectOption("North");
  await expect(peak(page)).toContainText("peak 7");
});

test("an island's name cannot run as a formula in a spreadsheet", async ({ page, open, newFeed }) => {
  const layout = await newFeed("group,slot,island\nA,1,=1+1\nB,1,@North\n");
  await open({ ...watching(await newFeed("7~0!1~0")), layout: layout.poll });
  await expectLive(page, 8);
  await spend(page, 1);
  await openHistory(page);
  expect((await csvOf(page, "worst islands")).map((row) => row.Island)).toEqual(["'=1+1", "'@North"]);
});

test("a pasted dump is not recorded", async ({ page, open, newFeed }) => {
  await open({ ...watching(await newFeed(helpIslands("4~0"))), view: "history" });
  await page.locator(".history").waitFor();
  await spend(page, 1);
  await paste(page, DUMP);
  await expect(page.getByText("A snapshot has no history")).toBeVisible();
  await page.clock.fastForward("01:00");
  await page.getByRole("button", { name: "Close it" }).click();
  await openHistory(page);
  await expect(peak(page)).toContainText("peak 4");
});

test("adding a source keeps the first one's history", async ({ page, open, newFeed }) => {
  const [north, south] = [await newFeed(helpIslands("14~0")), await newFeed(helpIslands("0", "2~1"))];
  await open(watching(north));
  await expectLive(page, 14);
  await spend(page, 4);
  await openHistory(page);
  north.text = helpIslands("1~0");
  await open([...Object.entries(watching(north)), ["source", south.poll], ["view", "history"]]);
  await expect(peak(page)).toContainText("peak 14");
  await expect(page.getByRole("region", { name: "worst islands" })).toContainText(/HI\s*[45]\d/);
});

test("the time in which one of two sources hangs is marked as partly observed", async ({ page, open, newFeed }) => {
  const [north, south] = [await newFeed(helpIslands("4~0")), await newFeed(helpIslands("0", "9~0"))];
  await open([...Object.entries(watching(north)), ["source", south.events]]);
  await expectLive(page, 13);
  await spend(page, 2);
  south.fault = () => {};
  south.hangUp();
  await expect(async () => {
    await spend(page, 1);
    await expect(total(page)).toHaveText("4", { timeout: 200 });
  }).toPass({ timeout: 20_000 });
  await spend(page, 4);
  await openHistory(page);
  await expect(page.getByText("Hatched time is partly observed")).toBeVisible();
  await page.getByRole("application", { name: /Chart/ }).press("End");
  await expect(page.locator(".readout")).toContainText("partly observed (50%)");
});

test("history follows a clock that is set back, and keeps what it had", async ({ page, open, newFeed }) => {
  const feed = await newFeed(helpIslands("14~0"));
  await open({ source: feed.events });
  await expectLive(page, 14);
  await spend(page, 2);
  feed.send(helpIslands("3~0"));
  await expectLive(page, 3);
  await page.clock.setSystemTime(NOON - 3 * 3_600_000);
  await spend(page, 3);
  await openHistory(page);
  await expect(page.locator(".readout")).toContainText(/to 01:0\d SLT/);
  await expect(peak(page)).toContainText("peak 3");
  await page.clock.setSystemTime(NOON + 600_000);
  await spend(page, 1);
  await expect(peak(page)).toContainText("peak 14");
});
