import { downloadedBytes } from "../support/download.js";
import { expect, expectLive, test, total } from "../support/index.js";

/** What a live board may load for its first board, and with its recorder and trends. Lower them when you can. */
const BUDGET = { first: 228_000, all: 332_000 };

test("a live board stays within its download budget", async ({ page, site, feed }) => {
  const { first, all } = await downloadedBytes(page, site, `${site.url}?source=${feed.poll}`);
  await expectLive(page);
  expect(first).toBeLessThan(BUDGET.first);
  expect(all).toBeLessThan(BUDGET.all);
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
