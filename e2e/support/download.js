import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { SITE } from "./servers.js";

/** The Brotli bytes of the site's files that a page asks for during `visit`. */
export async function downloadedBytes(page, site, visit) {
  const files = new Set();
  page.on("request", (request) => {
    if (request.url().startsWith(site.url))
      files.add(request.url().slice(site.url.length).split("?")[0] || "index.html");
  });
  await visit();
  return [...files].reduce((sum, file) => sum + brotliCompressSync(readFileSync(`${SITE}/${file}`)).length, 0);
}
