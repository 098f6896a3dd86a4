// The board that the server sends as HTML, before the WebAssembly arrives and when it never does.
import { DUMP, expect, expectFeed, expectLive, ranking, test, total } from "../support/index.js";

/** Holds the WebAssembly back, and returns the function that lets it through. */
async function holdBackTheApp(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm/, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

const boxes = (page) =>
  page.locator("[data-island]:visible, [data-next]:visible, [data-total]").evaluateAll((all) =>
    all.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return x < innerWidth ? [element.textContent.trim(), ...[x, y, width, height].map(Math.round)].join(" ") : [];
    }),
  );

test.beforeEach(({ collector }) => collector.notify(DUMP));

for (const [view, width, height] of [
  ["board", 1440, 900],
  ["board", 390, 844],
  ["kiosk", 1920, 1080],
  ["kiosk", 1024, 1024],
  ["hud", 512, 256],
  ["hud", 512, 512],
]) {
  test(`the ${view} at ${width}×${height} is usable at once, and nothing jumps when the app takes over`, async ({
    page,
    collector,
  }) => {
    await page.setViewportSize({ width, height });
    const release = await holdBackTheApp(page);
    await page.goto(`${collector.url}?view=${view}`, { waitUntil: "domcontentloaded" });
    await expect(total(page)).toHaveText("319");
    await expectFeed(page, "connecting");
    await expect(page.getByText("Live", { exact: true })).toHaveCount(0);
    if (view !== "kiosk") {
      await expect(page.getByRole("link", { name: "Teleport to HI 239" })).toHaveAttribute("href", /Island%20239/);
    }
    const served = await boxes(page);
    release();
    await expectLive(page);
    await expect.poll(() => boxes(page)).toEqual(served);
  });
}

test("it says that it is not live when the app never comes", async ({ page, collector }) => {
  await page.clock.install();
  await page.route(/\.wasm/, (route) => route.abort());
  await page.goto(collector.url);
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await page.clock.runFor(26_000);
  await expectFeed(page, "stale");
  await expect(page.getByText("Not live", { exact: true })).toBeVisible();
  expect((await ranking(page))[0]).toBe("WA 22");
});

test("a search that is typed before the app arrives is kept", async ({ page, collector }) => {
  const release = await holdBackTheApp(page);
  await page.goto(collector.url, { waitUntil: "domcontentloaded" });
  await page.getByRole("searchbox").fill("hi21");
  release();
  await expectFeed(page, "live");
  await page.keyboard.type("7");
  await expect(page.locator("[data-island]:visible")).toHaveText([/HI 217/]);
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("it gives its time, and teleports", async ({ page, collector }) => {
    await page.goto(collector.url);
    await expect(page.getByText(/as of \d\d:\d\d UTC/)).toBeVisible();
    await expect(page.getByRole("link", { name: "Teleport to HI 239" })).toBeVisible();
  });
});
