// Ways to give a page a past, and to read what it makes of it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inProject, listen } from "./servers.js";

/** Monday, 04:00 SLT. */
export const NOON = Date.parse("2027-01-04T12:00:00Z");

/** A source that stays live however the clock jumps. After each jump the page asks it again at once. */
export const watching = (feed) => ({ source: feed.poll, every: 3600 });

/** Moves an installed clock on in jumps as long as a hidden tab's, between which the page can save. */
export async function spend(page, minutes) {
  // Recording starts when history's code has arrived.
  await page.locator(".trend canvas, .history").first().waitFor({ state: "attached" });
  for (let minute = 0; minute < minutes; minute++) {
    await page.clock.fastForward(60_000);
    await sleep(40);
  }
}

export async function openHistory(page) {
  await page.getByRole("navigation").getByRole("link", { name: "History" }).click();
  await page.locator(".history[aria-busy=false]").waitFor();
}

/** A dump in which only the first Help Islands report: HI, HI 2, HI 3 and so on. */
export function helpIslands(...cells) {
  const section = (length, start = []) => Array.from({ length }, (_, slot) => start[slot] ?? "0").join(", ");
  return [section(100), section(80, cells), section(30)].join("!");
}

/** The rows of the CSV file that a button downloads, each by its headings. Cells must hold no comma. */
export async function csvOf(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: `CSV of ${name}` }).click(),
  ]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\n");
  const [headings, ...rows] = lines.map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [headings[at], cell])));
}

/** A year of 210 busy islands up to now, as lines of key and chunk. */
export function busyYear() {
  const now = String(Math.floor(Date.now() / 1000));
  const command = ["run", "--quiet", "--release", "--package", "islewatch-core", "--example", "busy_year", now];
  return execFileSync("cargo", command, { cwd: inProject(""), maxBuffer: 1 << 30 });
}

/** The peak and the observed share under the average of residents. */
export const peak = (page) => page.locator("[data-average=residents] small");

/** The names of the histories that a page's origin holds. */
export const databases = (page) => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

export const databaseOf = (...sources) => `islewatch-history link ${sources.join(" ")}`;

/** Runs `change` in the page on the chunks of a source's history, and waits until that is stored. */
export async function changeChunks(page, source, change, argument) {
  const store = await page.evaluateHandle(async (name) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("chunks");
    await new Promise((opened) => opening.addEventListener("success", opened));
    return (work) => {
      const transaction = opening.result.transaction("chunks", "readwrite");
      work(transaction.objectStore("chunks"));
      opening.result.close();
      return new Promise((stored) => transaction.addEventListener("complete", stored));
    };
  }, databaseOf(source));
  await store.evaluate(change, argument);
}

/** Puts chunks, as lines of key and hex, into the history that a page's origin holds of a source. */
export async function store(page, source, chunks) {
  const host = await listen((_, response) => response.setHeader("access-control-allow-origin", "*").end(chunks));
  const put = async (change, url) => {
    const text = await (await fetch(url)).text();
    await change((chunks) => {
      for (const line of text.trim().split("\n")) {
        const [key, hex] = line.split(" ");
        const chunk = new Uint8Array(hex.length / 2).map((_, at) => Number.parseInt(hex.substr(2 * at, 2), 16));
        chunks.put(chunk, Number(key));
      }
    });
  };
  await changeChunks(page, source, put, host.origin);
  await host.close();
}
