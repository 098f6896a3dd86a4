import { execFileSync } from "node:child_process";
import { BINARY } from "../support/collector.js";
import { collectorsDump, openAt, press } from "../support/demo.js";
import { expect, expectFeed, layoutOf, test, tile, total } from "../support/index.js";

const reporting = (page) => page.locator("[data-island][data-residents]");
const status = (page) => page.locator(".status");

test("with no source, the first board is full", async ({ page, open }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.firstBoard ||= document.querySelectorAll("[data-island][data-residents]").length;
    }).observe(document, { childList: true, subtree: true });
  });
  await open();
  await expectFeed(page, "demo");
  await expect.poll(() => page.evaluate(() => window.firstBoard)).toBe(70);
  expect(Number(await total(page).textContent())).toBeGreaterThan(250);
});

for (const view of ["board", "history", "network", "sources", "kiosk", "hud"]) {
  test(`the ${view} view says that it is simulated`, async ({ page, open }) => {
    await open({ demo: "", view });
    await expect(status(page)).toContainText("Simulated");
  });
}

test("the board moves on, by the simulated clock", async ({ page, open }) => {
  await open({ demo: "7", speed: 600 });
  await expect(reporting(page)).toHaveCount(70);
  await expect(total(page)).not.toHaveText(await total(page).textContent());
  await expect(page.locator(".clock")).toHaveText(/^2[1-3]:\d\d SLT$/, { timeout: 60_000 });
});

test("counts move within 3 s of the first board", async ({ page, open }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await open();
  const counts = () => reporting(page).evaluateAll((tiles) => tiles.map((tile) => tile.dataset.residents));
  await expect(reporting(page)).toHaveCount(70);
  const first = await counts();
  await page.clock.runFor(3000);
  await expect.poll(counts).not.toEqual(first);
});

test("a paused demo says so on the board", async ({ page, open }) => {
  const go = (name) => page.getByRole("link", { name, exact: true }).click();
  await open({ view: "network" });
  await press(page, "Pause");
  await go("Board");
  await expect(status(page)).toContainText("paused");
  await go("Network");
  await press(page, "Play");
  await expect(status(page)).not.toContainText("paused");
});

for (const [network, scenario, hours] of [
  ["mail", "", 6],
  ["mail", "rush", 0.5],
  ["http", "", 6],
  ["http", "grid-roll-no-backoff", 0.1],
]) {
  test(`one seed gives the same bytes here and natively: ${network} ${scenario}`, async ({ page, open }) => {
    await openAt({ page, open }, hours * 3600, { demo: "mauve", network, scenario });
    const options = ["--seed", "mauve", "--hours", `${hours}`, "--network", network];
    const native = execFileSync(BINARY, ["simulate", ...options, ...(scenario ? ["--scenario", scenario] : [])]);
    expect(`${await collectorsDump(page)}\n`).toBe(String(native));
  });
}

for (const [network, at, live] of [
  ["mail", 9 * 60, true],
  ["mail", 11 * 60, false],
  ["mail", 21 * 60, true],
  ["http", 25, true],
  ["http", 60, false],
]) {
  test(`${at} s into an outage by ${network}, the board is ${live ? "live" : "stale"}`, async ({ page, open }) => {
    await openAt({ page, open }, at, { network, scenario: "offline" });
    await expect(status(page).getByRole("status")).toHaveText(live ? "Simulated" : "Simulated, not live");
    await page.getByRole("link", { name: "Board" }).click();
    await expect(reporting(page)).toHaveCount(70);
    await expectFeed(page, "demo");
  });
}

test("speed alone never makes the board stale", async ({ page, open }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.wasStale ||= document.querySelector(".status.stale") !== null;
    }).observe(document, { attributes: true, subtree: true });
  });
  await open({ demo: "7", speed: 3600 });
  await expect(page.locator(".clock")).toHaveText(/^0\d:/, { timeout: 60_000 });
  expect(await page.evaluate(() => window.wasStale)).toBe(false);
});

test("a dead sensor's island has no report, which is not zero", async ({ page, open }) => {
  await openAt({ page, open }, 12 * 60, { scenario: "dead-sensor" });
  const [, island] = (await page.getByText(/ is dead$/).textContent()).match(/(.*) is dead/);
  await page.getByRole("link", { name: "Board" }).click();
  await expect(reporting(page)).toHaveCount(69);
  await expect(tile(page, island).and(reporting(page))).toHaveCount(0);
});

test("a layout of one's own is simulated too, even if its dump would not fit in a mail", async ({
  page,
  open,
  newFeed,
}) => {
  for (const islands of [3, 150]) {
    await open({ demo: "", layout: (await newFeed(layoutOf([islands, islands]))).poll });
    await expect(reporting(page)).toHaveCount(2 * islands);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("two simulated weeks lie behind the demo, and none of that is stored", async ({ page, open }) => {
  const [start, week] = [Date.parse("2008-09-02T03:00Z") / 1000, 7 * 86_400];
  for (const to of [start, start - week]) {
    await open({ demo: "7", view: "history", from: to - week, to });
    await expect(page.getByText(/observed/i).first()).toContainText("100", { timeout: 60_000 });
  }
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
