// The kiosk and the HUD at every size.
import { busyDump, expect, expectFeed, expectLive, test, total } from "../support/index.js";
import { pass } from "../support/time.js";

/** The islands and rows that are cut off by the screen or by what holds them. */
const clipped = (page) =>
  page.locator("[data-island], [data-next], [data-total]").evaluateAll((all) =>
    all
      .filter((element) => {
        const [box, room] = [element, element.closest(".room, .screen")].map((it) => it.getBoundingClientRect());
        return box.bottom > room.bottom + 1 || box.right > room.right + 1;
      })
      .map((element) => element.textContent),
  );
const islands = (page) => page.locator("[data-island]").evaluateAll((all) => all.map((it) => it.dataset.island));
const scrolls = (page) =>
  page.evaluate(({ documentElement: it } = document) => it.scrollHeight > innerHeight || it.scrollWidth > innerWidth);

for (const [width, height, pages] of [
  [1920, 1080, 1],
  [3840, 2160, 1],
  [1080, 1920, 1],
  [1024, 1024, 2],
]) {
  test(`at ${width}×${height} the kiosk shows all 210 islands on ${pages} page(s)`, async ({ page, open, newFeed }) => {
    await page.setViewportSize({ width, height });
    await open({ view: "kiosk", source: (await newFeed(busyDump(0))).poll, rotate: 1 });
    await expectFeed(page, "live");
    await expect.poll(async () => Math.round(210 / (await islands(page)).length)).toBe(pages);
    await expect(page.locator("[data-next]")).toHaveCount(6);
    expect([await clipped(page), await scrolls(page)]).toEqual([[], false]);
    const seen = new Set();
    await expect
      .poll(async () => (await islands(page)).reduce((all, it) => all.add(it), seen).size, { intervals: [200] })
      .toBe(210);
  });
}

for (const [width, height, rows] of [
  [512, 256, 3],
  [512, 512, 8],
  [1024, 1024, 19],
]) {
  test(`at ${width}×${height} the HUD shows ${rows} rows whole`, async ({ page, open, feed }) => {
    await page.setViewportSize({ width, height });
    await open({ view: "hud", source: feed.poll, transparent: 1 });
    await expectLive(page);
    await expect(page.locator("[data-next]")).toHaveCount(rows);
    await expect(page.getByRole("link", { name: "Teleport to HI 239" })).toBeInViewport();
    expect([await clipped(page), await scrolls(page)]).toEqual([[], false]);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  });
}

test("long names that differ only at the end are never cut", async ({ page, open, newFeed }) => {
  const reports = Array.from({ length: 12 }, (_, n) => `NOTIFY~Second Life Welcome Hub - Landing ${n + 1}~${n + 3}~0`);
  const feed = await newFeed(reports.join("\n"));
  for (const [view, width, height] of [
    ["kiosk", 1920, 1080],
    ["kiosk", 1024, 1024],
    ["board", 1440, 900],
    ["board", 390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await open({ view, source: feed.poll });
    await expect(page.locator("[data-island]:visible")).toHaveCount(12);
    const names = page.locator("[data-island] > span, [data-next] > a");
    const cut = (all) => all.filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 3);
    expect(await names.evaluateAll(cut), `${view} at ${width}`).toEqual([]);
  }
});

test("a stale kiosk says so in letters as large as its totals", async ({ page, open, feed }) => {
  await page.clock.install();
  await open({ view: "kiosk", source: feed.poll });
  await expectLive(page);
  feed.fault = (_, response) => response.writeHead(502).end();
  await pass(page, 28);
  await expectFeed(page, "stale");
  const size = (it) => it.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  expect(await size(page.getByText("Not live"))).toBeGreaterThan(0.9 * (await size(total(page))));
  expect(await clipped(page)).toEqual([]);
});

test("the kiosk keeps the screen awake, and fills it on a key press", async ({ page, open, feed }) => {
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (kind) => {
      window.awake = kind;
      return request(kind);
    };
  });
  await open({ view: "kiosk", source: feed.poll });
  await expectLive(page);
  await page.keyboard.press("f");
  await expect
    .poll(() => page.evaluate(() => [window.awake, Boolean(document.fullscreenElement)]))
    .toEqual(["screen", true]);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`the kiosk works in another origin's frame${sandbox && ", with storage blocked"}`, async ({
    page,
    site,
    feed,
    newFeed,
  }) => {
    const host = await newFeed("");
    const frame = `<iframe width=1024 height=700 ${sandbox} src="${site.url}?view=kiosk&source=${feed.events}"></iframe>`;
    host.fault = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(frame);
    // A sandboxed frame has no origin, so even its own files are another's.
    site.intercept = (_, response) => void response.setHeader("access-control-allow-origin", "*");
    await page.goto(host.poll);
    await expectLive(page.frameLocator("iframe"));
    await page.waitForTimeout(3000);
    await expectLive(page.frameLocator("iframe"));

    await page.frames()[1].evaluate(() => dispatchEvent(new Event("islewatch-panic")));
    await expectFeed(page.frameLocator("iframe"), "stale");
    await expectLive(page.frameLocator("iframe"));
  });
}

test("a browser without the WebAssembly we need gets an explanation", async ({ page, open }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiateStreaming = WebAssembly.instantiate = () =>
      Promise.reject(new WebAssembly.CompileError("too new"));
  });
  await open({ view: "hud" });
  await expect(page.getByText("lacks the WebAssembly that Islewatch needs")).toBeVisible();
});
