import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { SITE } from "./servers.js";

/** Opens `url`, and gives the Brotli bytes of the site's files that it needs for its `first` board, and in `all`. */
export async function downloadedBytes(page, site, url) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("[data-residents]")) window.firstBoardAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
  await page.goto(url);
  await page.locator("#board-trend > *").first().waitFor({ state: "attached" });
  const requests = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name, responseEnd }) => ({ name, isFirst: responseEnd <= window.firstBoardAt })),
  );
  const bytesOf = (some) => {
    const own = some.filter(({ name }) => name.startsWith(site.url));
    const files = new Set(["index.html", ...own.map(({ name }) => name.slice(site.url.length).split("?")[0])]);
    return [...files].reduce((sum, file) => sum + brotliCompressSync(readFileSync(`${SITE}/${file}`)).length, 0);
  };
  return { first: bytesOf(requests.filter(({ isFirst }) => isFirst)), all: bytesOf(requests) };
}
