// What every test imports: `test` with a served site and feeds, and a few ways to read and work the page.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startCollector } from "./collector.js";
import { DUMP } from "./dumps.js";
import { feedServer, staticHost } from "./servers.js";

export * from "./dumps.js";
export { expect };

export const test = base.extend({
  /** The built site, under a sub-path. */
  site: async ({ browserName: _ }, use) => {
    const site = await staticHost();
    await use(site);
    await site.close();
  },
  /** Starts a feed that offers a text. */
  newFeed: async ({ browserName: _ }, use) => {
    const feeds = [];
    await use(async (text) => feeds[feeds.push(await feedServer(text)) - 1]);
    await Promise.all(feeds.map((feed) => feed.close()));
  },
  /** A feed that offers the 2008 dump. */
  feed: async ({ newFeed }, use) => use(await newFeed(DUMP)),
  /** The real server, with no reports. */
  collector: async ({ browserName: _ }, use) => {
    const collector = await startCollector();
    await use(collector);
    await collector.close();
  },
  /** Opens the page with these parameters: an object, or a list of pairs. */
  open: async ({ page, site }, use) =>
    use((params = {}, hash = "") => page.goto(`${site.url}?${new URLSearchParams(params)}${hash}`)),
});

export const tile = (page, island) => page.locator(`[data-island="${island}"]`);
export const total = (page, name = "residents") => page.locator(`[data-total="${name}"]`);
export const ranking = (page) => page.locator("[data-next]").evaluateAll((rows) => rows.map((row) => row.dataset.next));
export const expectFeed = (page, word) => expect(page.locator("body")).toHaveAttribute("data-feed", word);

/** Waits until the board is live with this many residents. */
export async function expectLive(page, residents = 319) {
  await expect(total(page)).toHaveText(String(residents));
  await expectFeed(page, "live");
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** Runs axe at WCAG AA on the page as it stands, in both themes. */
export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).withTags([
      "wcag2a",
      "wcag2aa",
      "wcag21a",
      "wcag21aa",
      "wcag22aa",
      "best-practice",
    ]);
    const { violations } = await axe.analyze();
    expect(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  }
}
