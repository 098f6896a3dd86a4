// What the benchmarks share: a compressing host, a browser, and ways to time a page.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { busyDump, layoutOf } from "./dumps.js";
import { feedServer, inProject, SITE, staticHost } from "./servers.js";
import { keepWasmMemory } from "./usage.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
export const report = (name, value, target = "") => console.log([name, value, target].join("\t"));
export const againstFloor = (value, floor) => `${ms(value)}, ${(value / floor).toFixed(1)}× the floor's ${ms(floor)}`;

export async function startRig() {
  const folder = mkdtempSync(join(tmpdir(), "islewatch-bench-"));
  cpSync(SITE, folder, { recursive: true });
  cpSync(inProject("e2e/bench/floor.html"), join(folder, "floor.html"));
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
  }
  const site = await staticHost(folder, { brotli: true, etag: true });
  const browser = await chromium.launch(launchOptions);
  const servers = [site];
  const serve = async (text) => servers[servers.push(await feedServer(text)) - 1];

  return {
    site,
    serve,
    url: (params, file = "") => `${site.url}${file}?${new URLSearchParams(params)}`,
    /** A feed of this many occupied islands, and the parameters that go with it. */
    async grid(islands) {
      const lengths = [100, 80, 30].map((share) => Math.round((share * islands) / 210));
      const feed = await serve(busyDump(0, lengths));
      const params = islands === 210 ? {} : { layout: (await serve(layoutOf(lengths))).poll };
      return { feed, params, dump: (round) => busyDump(round, lengths) };
    },
    /** A page with a cold cache. `busyMs(work)` is its main thread's time during `work` and the drawing after it. */
    async newPage(options = {}) {
      const page = await browser.newPage({
        viewport: { width: 1920, height: 1080 },
        serviceWorkers: "block",
        ...options,
      });
      await keepWasmMemory(page);
      const session = await page.context().newCDPSession(page);
      await session.send("Performance.enable", { timeDomain: "threadTicks" });
      const busy = async () =>
        (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration").value;
      const busyMs = async (work, settleMs = 150) => {
        const before = await busy();
        await work();
        await sleep(settleMs);
        return ((await busy()) - before) * 1000;
      };
      return { page, session, busyMs };
    },
    async close() {
      await browser.close();
      await Promise.all(servers.map((server) => server.close()));
      rmSync(folder, { recursive: true });
    },
  };
}
