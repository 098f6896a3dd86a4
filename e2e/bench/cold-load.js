// From asking for the page to a painted, full board, with a cold cache.
import { startCollector } from "../support/collector.js";
import { downloadedBytes } from "../support/download.js";
import { busyDump } from "../support/dumps.js";
import { againstFloor, median, report } from "../support/rig.js";

const RUNS = 7;

/** The time until `tiles` counts are painted. With `byApp`, those in the server's HTML do not count. */
async function coldLoad(rig, url, { slow, tiles = 200, byApp = false }) {
  const { page, session } = await rig.newPage();
  if (slow) {
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 94_000,
    });
  }
  await page.addInitScript(
    ({ tiles, byApp }) => {
      window.painted = new Promise((done) => {
        const observer = new MutationObserver(() => {
          if (document.querySelectorAll("[data-residents]").length < tiles) return;
          if (byApp && document.getElementById("served")) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => done(performance.now())));
        });
        observer.observe(document, { childList: true, subtree: true, attributeFilter: ["data-residents"] });
      });
    },
    { tiles, byApp },
  );
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.painted);
  await page.close();
  return time;
}

export default async function measure(rig) {
  const params = { source: (await rig.grid(210)).feed.poll };
  const collector = await startCollector();
  await collector.notify(busyDump(0));

  // Each has its targets on a desktop and on a slow phone.
  const pages = [
    { name: "The server's first board", url: collector.url, targets: [1.6, 1.5] },
    { name: "The server's board, once the WebAssembly has it", url: collector.url, byApp: true },
    { name: "A static host's first board", url: rig.url(params), targets: [2.8, 3] },
    { name: "The demo's first board", url: rig.url({ demo: "" }), tiles: 70, targets: [4, 4] },
  ];
  for (const [index, device] of ["desktop", "slow phone"].entries()) {
    const [slow, floor, times] = [index === 1, [], pages.map(() => [])];
    // They take turns, so that all meet the same noise.
    for (let run = 0; run < RUNS; run++) {
      floor.push(await coldLoad(rig, rig.url(params, "floor.html"), { slow }));
      for (const [nth, page] of pages.entries()) times[nth].push(await coldLoad(rig, page.url, { ...page, slow }));
    }
    for (const [nth, { name, targets }] of pages.entries()) {
      report(
        `${name}, ${device}`,
        againstFloor(median(times[nth]), median(floor)),
        targets && `${targets[index]}× floor`,
      );
    }
  }
  await collector.close();

  for (const [name, query, target] of [
    ["a live board", params, "180 kB"],
    ["the demo", { demo: "" }],
  ]) {
    const { page } = await rig.newPage();
    const { first, all } = await downloadedBytes(page, rig.site, rig.url(query));
    report(`Brotli bytes for the first board of ${name}`, `${Math.round(first / 1000)} kB`, target);
    report("The same with its history and trends", `${Math.round(all / 1000)} kB`);
    await page.close();
  }
}
