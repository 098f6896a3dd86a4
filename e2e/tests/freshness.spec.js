// The page's clock is driven by the tests; the feeds and the network are real.
import {
  DUMP,
  expect,
  expectAccessible,
  expectFeed,
  expectLive,
  ranking,
  test,
  tile,
  total,
  withOip,
} from "../support/index.js";
import { pass } from "../support/time.js";

test.beforeEach(({ page }) => page.clock.install());

const FAULTS = {
  "a 502": [(_, response) => response.writeHead(502).end("Bad Gateway"), "answered 502"],
  "a hang": [() => {}, "no answer in 15 s"],
  garbage: [(_, response) => response.end("<html>502, 0, 0!</html>"), "found a web page"],
  "a dropped connection": [(request) => request.socket.destroy(), "cannot be reached"],
};

for (const [name, [fault, cause]] of Object.entries(FAULTS)) {
  test(`after ${name} the board is stale within 30 s, keeps its numbers, and recovers`, async ({
    page,
    open,
    feed,
  }) => {
    await open({ source: feed.poll });
    await expectLive(page);
    feed.fault = fault;
    await pass(page, 28);
    expect(await page.locator("body").getAttribute("data-feed")).toBe("stale");
    await expect(total(page)).toHaveText("319");
    await expect(tile(page, "HIP")).toHaveAccessibleName(/23 residents.*out of date/);
    await expect(page.getByRole("alert")).toContainText(cause);

    Object.assign(feed, { fault: null, text: withOip("10~0") });
    await pass(page, 45);
    await expectLive(page, 320);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const kind of ["events", "socket"]) {
  test(`a stream (${kind}) that closes is stale within 30 s, and recovers`, async ({ page, open, feed }) => {
    await open({ source: feed[kind] });
    await expectLive(page);
    feed.send(withOip("10~0"));
    await expectLive(page, 320);
    feed.fault = FAULTS["a 502"][0];
    feed.hangUp();
    await expect(page.getByRole("alert")).toBeVisible();
    await pass(page, 25);
    expect(await page.locator("body").getAttribute("data-feed")).toBe("stale");
    Object.assign(feed, { fault: null, text: DUMP });
    await pass(page, 35);
    await expectLive(page);
  });
}

test("a beating stream that goes silent is stale within 30 s, and is opened anew", async ({ page, open, newFeed }) => {
  // The server's clock is years out, which must not matter.
  const islands = [{ island: "HIP", residents: 4, mentors: 0, age: 130, fresh_for: 470 }];
  const feed = await newFeed(JSON.stringify({ version: 1, time: 1, full: true, islands }));
  await open({ source: feed.events });
  await expectLive(page, 4);
  await expect(page.getByText("last report 2 min ago")).toBeVisible();
  feed.fault = () => {};
  await pass(page, 28);
  expect(await page.locator("body").getAttribute("data-feed")).toBe("stale");
  await expect.poll(() => feed.requests.length).toBeGreaterThan(1);
});

test("a frozen dump is stale after 10 minutes, across a reload", async ({ page, open, feed }) => {
  await open({ source: feed.poll, every: 60 });
  await expectLive(page);
  await pass(page, 400, 4);
  await page.reload();
  await expectLive(page);
  await pass(page, 200, 4);
  await expectFeed(page, "stale");
  await expect(page.getByText("last changed 10 min ago")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("nothing new");
  await expectAccessible(page);
  feed.text = withOip("10~0");
  await pass(page, 60, 4);
  await expectLive(page, 320);
});

test("remembered numbers are stale until the source is heard", async ({ page, open, feed }) => {
  await open({ source: feed.poll });
  await expectLive(page);
  feed.fault = () => {};
  await page.reload();
  await expect(total(page)).toHaveText("319");
  await expectFeed(page, "stale");
});

test("after sleep the board is stale, and asks again at once", async ({ page, open, feed }) => {
  await open({ source: feed.poll, every: 300 });
  await expectLive(page);
  const asked = new Promise((resolve) => {
    feed.fault = (_, response) => resolve(response);
  });
  // The wall clock jumps while the timers stand still.
  await page.clock.setSystemTime(Date.now() + 8 * 3600_000);
  await expectFeed(page, "stale");
  (await asked).end(withOip("10~0"));
  await expectLive(page, 320);
});

test("setting the clock back does not keep a dead feed live", async ({ page, open, feed }) => {
  await open({ source: feed.poll });
  await expectLive(page);
  feed.fault = () => {};
  await page.clock.setSystemTime(Date.now() - 365 * 86400_000);
  await pass(page, 29);
  expect(await page.locator("body").getAttribute("data-feed")).toBe("stale");
});

test("one dead split collector makes only its own islands stale", async ({ page, open, newFeed }) => {
  const feeds = await Promise.all(DUMP.split("!").map(newFeed));
  await open(feeds.map((feed) => ["source", feed.poll]));
  await expectLive(page);
  feeds[2].fault = FAULTS["a 502"][0];
  await pass(page, 28);
  await expectLive(page, 184);
  await expect(tile(page, "WA 22")).toHaveText(/42.*old/);
  expect((await ranking(page)).filter((name) => name.startsWith("WA"))).toEqual([]);
});

test("polls are conditional, and Retry-After is obeyed", async ({ page, open, feed }) => {
  await open({ source: feed.poll, every: 1 });
  await expect.poll(() => feed.requests.at(-1)?.headers["if-none-match"]).toBeTruthy();
  await expectLive(page);
  feed.fault = (_, response) => response.writeHead(429, { "retry-after": "60" }).end();
  await expect(page.getByRole("alert")).toContainText("429");
  const asked = feed.requests.length;
  await pass(page, 40);
  expect(feed.requests.length).toBe(asked);
  await pass(page, 22);
  await expect.poll(() => feed.requests.length).toBe(asked + 1);
});

test("a source that fails from the start never falls back to the demo", async ({ page, open, feed }) => {
  feed.fault = (_, response) => {
    response.removeHeader("access-control-allow-origin");
    response.end(DUMP);
  };
  await open({ source: feed.poll });
  await expectFeed(page, "stale");
  await expect(page.getByRole("alert")).toContainText("Access-Control-Allow-Origin");
  await expect(total(page)).toHaveText("–");
});
