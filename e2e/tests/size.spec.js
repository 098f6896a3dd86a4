import { downloadedBytes } from "../support/download.js";
import { expect, expectLive, test } from "../support/index.js";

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
