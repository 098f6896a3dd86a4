import { csvOf, helpIslands, NOON, openHistory, spend, watching } from "../support/history.js";
import { DUMP, expect, expectAccessible, expectFeed, expectLive, test, tile, total } from "../support/index.js";

const average = (page, name) => page.locator(`[data-average=${name}] dd`);
const chart = (page) => page.getByRole("application", { name: /Chart/ });
const readout = (page) => page.locator(".readout");

/** HI holds 4 residents alone for four minutes, then 12 with a mentor. HI 2 has an older sensor. */
async function recordMorning({ page, open, newFeed }, start = NOON) {
  await page.clock.install({ time: start });
  const feed = await newFeed(helpIslands("4~0", "3~"));
  await open(watching(feed));
  await expectLive(page, 7);
  await spend(page, 4);
  feed.text = helpIslands("12~1", "3~");
  await spend(page, 1);
  await expectLive(page, 15);
  await spend(page, 5);
  await openHistory(page);
  return feed;
}

/** For each column of the canvas's own pixels, whether anything is drawn in it. */
const inked = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { width, height, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const column = (x) => Array.from({ length: height }, (_, y) => data[4 * (y * width + x) + 3]).some(Boolean);
    return Array.from({ length: width }, (_, x) => column(x));
  });

test("coverage weighs by time, and leaves out residents whose mentors are unknown", async ({ page, open, newFeed }) => {
  await recordMorning({ page, open, newFeed });
  const islands = await csvOf(page, "worst islands");
  expect(islands).toMatchObject([{ Island: "HI", "More mentors needed": "2", "At the peak": "2" }]);
  // 5 minutes of 4 alone, against 5 minutes of 12 with a mentor, give or take the test's own time.
  expect(Math.abs(islands[0]["Had a mentor %"] - 75)).toBeLessThan(5);
  await expect(average(page, "covered")).toHaveText(/^7\d(\.\d)?%$/);
  expect(await csvOf(page, "worst shifts")).toMatchObject([{ "Hour (SLT)": "Mon 04:00", "More mentors needed": "2" }]);
  await expect(page.getByTitle("Mon 03:00: not observed")).toBeVisible();

  await page.getByRole("combobox", { name: "History of" }).selectOption("HI 2");
  await expect(average(page, "residents")).toHaveText("3");
  await expect(average(page, "without-mentor")).toHaveText("–");
});

test("the crosshair reads out, dragging zooms in, and a year keeps the peak", async ({ page, open, newFeed }) => {
  await recordMorning({ page, open, newFeed });
  const { x, y, width } = await chart(page).boundingBox();
  await page.mouse.move(x + 0.3 * width, y + 50);
  await expect(readout(page)).toContainText("not observed");
  await page.mouse.move(x + 0.86 * width, y + 50);
  await expect(readout(page)).toContainText(/residents 7.*mentors 0.*without a mentor 4/);

  await page.mouse.down();
  await page.mouse.move(x + 0.89 * width, y + 50);
  await page.mouse.up();
  await expect(average(page, "residents")).toHaveText("7");
  await chart(page).press("Home");
  await expect(readout(page)).toContainText(/04:0\d.*100% observed/);

  await page.getByRole("button", { name: "Year" }).click();
  await expect(readout(page)).toContainText("2026");
  await expect(page.locator("[data-average=residents]")).toContainText("peak 15");
  await page.getByText("Show as a table").first().click();
  await expect(page.getByRole("region", { name: "counts over time" }).locator("tbody tr")).toHaveCount(366);
});

test("no line is drawn through a gap", async ({ page, open, newFeed }) => {
  await recordMorning({ page, open, newFeed });
  await page.clock.fastForward("20:00");
  await spend(page, 5);
  const runs = async () => (await inked(page)).filter((ink, x, all) => ink && !all[x - 1]).length;
  await expect.poll(runs).toBe(2);
});

test("last week is overlaid, and after three days the board knows what is usual", async ({ page, open, newFeed }) => {
  await page.clock.install({ time: NOON });
  const feed = await newFeed("");
  for (const [day, residents] of [10, 11, 12].entries()) {
    feed.text = helpIslands(`${residents}~1`);
    await page.clock.setSystemTime(NOON + day * 86_400_000);
    await open(watching(feed));
    await expectLive(page, residents);
    await expect(page.getByText("usual for this hour")).toHaveCount(0);
    await spend(page, 33);
  }
  feed.text = helpIslands("19~1");
  await page.clock.setSystemTime(NOON + 7 * 86_400_000 + 600_000);
  await open(watching(feed));
  await expect(page.getByText("Busier than usual for this hour")).toBeVisible();

  await openHistory(page);
  await page.getByRole("button", { name: "Hour", exact: true }).click();
  await page.getByLabel("Last week").check();
  await expect(readout(page)).toContainText("residents last week");
  await chart(page).press("End");
  await expect(readout(page)).toContainText("residents last week 10");
});

test("the slider shows the board as it was, marked as the past", async ({ page, open, newFeed }) => {
  await recordMorning({ page, open, newFeed });
  await page.getByRole("slider").fill(String(NOON / 1000 + 120));
  await expect(page.getByText("The past: Mon 4 Jan 04:02 SLT")).toBeVisible();
  await expectFeed(page, "snapshot");
  await expect(tile(page, "HI")).toHaveAttribute("data-residents", "4");
  await expect(tile(page, "HI 2")).not.toHaveAttribute("data-mentors");
  await expect(total(page)).toHaveText("7");
  expect(await csvOf(page, "the past board")).toContainEqual({
    Group: "HI",
    Island: "HI 2",
    Residents: "3",
    Mentors: "",
  });
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByText("The past: Mon 4 Jan 04:02 SLT")).toBeVisible();
  await expect(total(page)).toHaveText("7");

  await page.getByRole("link", { name: "Board" }).click();
  await expectLive(page, 15);
});

test("the board's search does not apply to the past, and a past tile leads to its history", async ({
  page,
  open,
  newFeed,
}) => {
  await recordMorning({ page, open, newFeed });
  await page.getByRole("navigation").getByRole("link", { name: "Board" }).click();
  await page.getByRole("searchbox").fill("HI 2");
  await expect(tile(page, "HI")).toHaveCount(0);
  await openHistory(page);
  await page.getByRole("slider").fill(String(NOON / 1000 + 120));
  await tile(page, "HI").click();
  await expect(page.getByRole("heading", { name: "HI", exact: true })).toBeVisible();
  expect(new URL(page.url()).searchParams.get("of")).toBe("island:HI");
  await page.getByRole("navigation").getByRole("link", { name: "Board" }).click();
  await expectLive(page, 15);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a week pages back and on again to the present", async ({ page, open, feed }) => {
  await page.clock.install({ time: NOON + 600_000 });
  await open({ ...watching(feed), view: "history", range: "week" });
  await expect(readout(page)).toContainText("Mon 28 Dec 04:00 to Mon 4 Jan 04:1");
  for (const [button, span] of [
    ["Earlier", "Mon 21 Dec 04:00 to Mon 28 Dec 04:00"],
    ["Earlier", "Mon 14 Dec 04:00 to Mon 21 Dec 04:00"],
    ["Later", "Mon 21 Dec 04:00 to Mon 28 Dec 04:00"],
    ["Later", "Mon 28 Dec 04:00 to Mon 4 Jan 04:1"],
  ]) {
    await page.getByRole("button", { name: button }).click();
    await expect(readout(page)).toContainText(span);
  }
  await expect(page.getByRole("button", { name: "Later" })).toBeDisabled();
});

test("an address for a history that this browser does not have says so", async ({ page, open, feed, newFeed }) => {
  await open({ ...watching(feed), view: "history" });
  await page.getByRole("button", { name: "Day", exact: true }).click();
  const shared = Object.fromEntries(new URL(page.url()).searchParams);
  const receiver = await page.context().browser().newPage();
  const url = new URL(page.url());
  url.search = new URLSearchParams({ ...shared, ...watching(await newFeed(DUMP)) });
  await receiver.goto(url.href);
  await expect(receiver.getByText("made for the history of another source")).toBeVisible();
  await receiver.close();
});

test("silent sensors are listed with when they were last heard", async ({ page, open, newFeed }) => {
  const feed = await recordMorning({ page, open, newFeed });
  feed.text = helpIslands("12~1");
  await spend(page, 2);
  await page.getByText("Silent and stale sensors").click();
  const first = page.getByRole("region", { name: "silent and stale sensors" }).locator("tbody tr").first();
  await expect(first).toContainText(/HI 2.*silent.*2027-01-04 04:1\d/);
});

test.describe("in India", () => {
  test.use({ timezoneId: "Asia/Kolkata" });

  test("times are in SLT, with a switch to local time", async ({ page, open, newFeed }) => {
    await recordMorning({ page, open, newFeed });
    await expect(readout(page)).toContainText(/04:1\d SLT/);
    await page.getByLabel("Local time").check();
    await expect(readout(page)).toContainText(/17:4\d local time/);
    expect(await csvOf(page, "worst shifts")).toMatchObject([{ "Hour (local time)": "Mon 17:30" }]);
  });
});

for (const [day, hours] of [
  ["2027-03-14", 23],
  ["2027-11-07", 25],
]) {
  test(`${day} has ${hours} hours`, async ({ page, open, feed }) => {
    await page.clock.install({ time: Date.parse(day) + 3 * 86_400_000 });
    await open({ ...watching(feed), view: "history", range: "week" });
    const rows = await csvOf(page, "counts over time");
    expect(rows.filter((row) => row["From (SLT)"].startsWith(day))).toHaveLength(hours);
  });
}

for (const ratio of [1, 1.5, 2, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test("a chart of flat data has one pixel for each of the screen's, at any size", async ({ page, open, feed }) => {
      await page.clock.install({ time: NOON });
      await open(watching(feed));
      await expectLive(page);
      await spend(page, 2);
      await openHistory(page);
      for (const width of [1200, 375]) {
        await page.setViewportSize({ width, height: 800 });
        const expected = Math.round((await chart(page).boundingBox()).width * ratio);
        await expect(page.locator("canvas")).toHaveAttribute("width", String(expected));
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
      expect(await inked(page)).toContain(true);
    });
  });
}

test("the chart follows the theme, and the view is accessible", async ({ page, open, newFeed }) => {
  await recordMorning({ page, open, newFeed });
  const holds = (color) =>
    page.locator("canvas").evaluate((canvas, color) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.join().includes(`,${color},255,`);
    }, color);
  await expect.poll(() => holds("22,32,43")).toBe(true);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => holds("232,238,246")).toBe(true);
  await page.getByText("Show as a table").last().click();
  await expectAccessible(page);
});

test("with nothing recorded the view says so", async ({ page, open, newFeed }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await open({ source: (await newFeed("not a dump")).poll, view: "history" });
  await expect(page.getByText("Nothing was observed in this time.")).toBeVisible();
  await expect(average(page, "residents")).toHaveText("–");
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("the demo opens with a week behind it, and stores nothing", async ({ page, open }) => {
  await open({ demo: "7", view: "history" });
  // The first figures on show are those of the whole past.
  const first = await page.locator("[data-average=residents]").textContent({ timeout: 60_000 });
  expect(first).toMatch(/(100|99\.\d)% observed/);
  expect((await csvOf(page, "worst shifts"))[0].Data).toBe("simulated");
  await expect(page.getByRole("button", { name: "Week" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".heat [data-shade]")).toHaveCount(7 * 24);
  await expectAccessible(page);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("the demo's history goes on as it runs", async ({ page, open }) => {
  await open({ demo: "7", view: "history", range: "hour", speed: "600" });
  await expect(readout(page)).toContainText(/Mon 1 Sep 2[0-3]:\d\d to/);
  await expect(page.locator("[data-average=residents]")).toContainText(/(100|9\d(\.\d)?)% observed/);
});

test("the server's page shows what the server recorded before it was opened", async ({ page, collector }) => {
  await collector.notify(DUMP);
  const recorded = async () => (await (await fetch(`${collector.url}api/history`)).json()).series[0].rows.length;
  await expect.poll(recorded).toBeGreaterThan(0);
  await collector.notify("NOTIFY~WA 8~0~0");
  await page.goto(collector.url);
  await expectLive(page, 290);
  await expect(page.getByRole("link", { name: /peak 319/ })).toBeVisible();
  await openHistory(page);
  await expect(page.locator("[data-average=residents]")).toContainText("peak 319");
  await expect(page.getByRole("region", { name: "worst islands" })).toContainText("HI 239");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
