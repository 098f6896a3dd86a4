import { expect, expectFeed, expectLive, test, withOip } from "../support/index.js";
import { pass } from "../support/time.js";

const notifications = (page) => page.evaluate(() => window.notified);

async function watchOip(page, open, params) {
  await page.addInitScript(() => {
    window.notified = [];
    window.Notification = class extends Notification {
      constructor(title, options) {
        super(title, options);
        window.notified.push(options.body);
      }
    };
  });
  await page.clock.install();
  await open({ view: "alerts" });
  await page.getByLabel("Pinned islands").check();
  await page.getByLabel("Play a sound").check();
  await page.getByLabel("for this many minutes").fill("1");
  await page.keyboard.press("Tab");
  await open({ ...params, pin: "OIP" });
  await expectLive(page);
}

test("one alert per episode, with a count in the tab's title and the island's name in the page", async ({
  page,
  open,
  feed,
}) => {
  await watchOip(page, open, { source: feed.events });
  await pass(page, 30);
  expect(await notifications(page)).toEqual([]);
  await pass(page, 200, 4);
  expect(await notifications(page)).toEqual([expect.stringContaining("OIP: 9 residents, no mentor")]);
  await expect(page).toHaveTitle("(1) Islewatch");
  await expect(page.getByText("Waiting for a mentor: OIP")).toBeInViewport();

  await page.getByRole("link", { name: "Sources" }).click();
  await expect(page.getByLabel("Address of a feed")).toBeVisible();
  await pass(page, 80, 4);
  expect(await notifications(page)).toHaveLength(1);
  await page.getByRole("link", { name: "Board" }).click();

  feed.send(withOip("9~2"));
  await expect(page).toHaveTitle("Islewatch");
  await expect(page.getByText("Waiting for a mentor:")).toHaveCount(0);
  feed.send(withOip("10~0"));
  await expectLive(page, 320);
  await pass(page, 64, 4);
  expect(await notifications(page)).toHaveLength(2);
});

test("stale numbers raise no alert", async ({ page, open, feed }) => {
  await watchOip(page, open, { source: feed.poll });
  feed.fault = () => {};
  await pass(page, 200, 4);
  await expectFeed(page, "stale");
  expect(await notifications(page)).toEqual([]);
});

test("a hidden tab, ticking once a minute, raises no false alarm and still alerts within 90 s", async ({
  page,
  open,
  feed,
}) => {
  // Headless Chromium never hides a tab, so this does what it would: repeating timers fire once a minute.
  await page.addInitScript(() => {
    Object.defineProperty(document, "hidden", { value: true });
    addEventListener("DOMContentLoaded", () => {
      const repeat = window.setInterval;
      window.setInterval = (tick, every) => repeat(tick, Math.max(every, 60_000));
      window.words = [];
      new MutationObserver(() => window.words.push(document.body.dataset.feed)).observe(document.body, {
        attributeFilter: ["data-feed"],
      });
    });
  });
  await watchOip(page, open, { source: feed.poll });
  await pass(page, 150, 2);
  expect(await notifications(page)).toHaveLength(1);
  expect(await page.evaluate(() => window.words)).toEqual(["live"]);
});
