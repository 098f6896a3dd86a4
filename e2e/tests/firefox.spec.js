// Playwright drives only its own patched Firefox, so the system's is driven over WebDriver BiDi.
import puppeteer from "puppeteer-core";
import { onPath } from "../support/chromium.js";
import { expect, test, withOip } from "../support/index.js";

const firefox = onPath("firefox", "firefox-esr");

test("the board and the kiosk follow a stream in Firefox", async ({ site, feed }) => {
  test.skip(!firefox && !process.env.CI, "Firefox is not installed");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    defaultViewport: { width: 1440, height: 900 },
  });
  try {
    const page = await browser.newPage();
    const shown = () =>
      page.evaluate(() => [document.body.dataset.feed, document.querySelector("[data-island=OIP]")?.dataset.residents]);
    for (const [view, residents] of [
      ["board", "10"],
      ["kiosk", "11"],
    ]) {
      await page.goto(`${site.url}?view=${view}&source=${feed.events}`);
      await expect.poll(async () => (await shown())[0]).toBe("live");
      feed.send(withOip(`${residents}~0`));
      await expect.poll(shown).toEqual(["live", residents]);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/firefox-${view}.png` });
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  } finally {
    await browser.close();
  }
});
