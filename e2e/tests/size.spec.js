import { downloadedBytes } from "../support/download.js";
import { expect, expectLive, test, total } from "../support/index.js";

/** What a live board loads today, with a little room for compilers to differ. Lower it when you can. */
const BUDGET = 232_000;

test("a live board stays within its download budget", async ({ page, open, site, feed }) => {
  const bytes = await downloadedBytes(page, site, async () => {
    await open({ source: feed.poll });
    await expectLive(page);
    await page.waitForTimeout(3000);
  });
  expect(bytes).toBeLessThan(BUDGET);
});

for (const params of [{}, { demo: "7" }]) {
  test(`at ?${new URLSearchParams(params)} the demo downloads alongside the main module, once`, async ({
    page,
    open,
    site,
  }) => {
    const parts = [];
    const heldBack = new Promise((hold) => page.route(/board_bg/, hold));
    site.intercept = (request) => {
      if (request.url.endsWith(".wasm")) parts.push(request.url);
    };
    await open(params);
    await expect.poll(() => parts.join()).toContain("demo.");
    await (await heldBack).continue();
    await expect(total(page)).toHaveText(/^\d{3}$/);
    expect(parts).toEqual([...new Set(parts)]);
  });
}
