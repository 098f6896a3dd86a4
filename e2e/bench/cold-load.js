// From asking for the page to a painted, full board, with a cold cache.
import { downloadedBytes } from "../support/download.js";
import { againstFloor, median, ms, report } from "../support/rig.js";

const RUNS = 5;

async function coldLoad(rig, url, { slow = false, tiles = 200 } = {}) {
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
  await page.addInitScript((tiles) => {
    window.painted = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (document.querySelectorAll("[data-residents]").length < tiles) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true, attributeFilter: ["data-residents"] });
    });
  }, tiles);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.painted);
  await page.close();
  return time;
}

export default async function measure(rig) {
  const params = { source: (await rig.grid(210)).feed.poll };
  for (const [name, slow, target] of [
    ["Cold load to a full board", false, "3× floor"],
    ["The same on a slow phone", true, "3.2× floor"],
  ]) {
    const [ours, floor] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      floor.push(await coldLoad(rig, rig.url(params, "floor.html"), { slow }));
      ours.push(await coldLoad(rig, rig.url(params), { slow }));
    }
    report(name, againstFloor(median(ours), median(floor)), target);
  }

  const demo = [];
  for (let run = 0; run < RUNS; run++) demo.push(await coldLoad(rig, rig.url({ demo: "" }), { tiles: 40 }));
  report("Cold load to the demo's board", ms(median(demo)));

  for (const [name, query, target] of [
    ["a live board", params, "150 kB"],
    ["the demo", { demo: "" }],
  ]) {
    const { page } = await rig.newPage();
    const bytes = await downloadedBytes(page, rig.site, () =>
      page.goto(rig.url(query)).then(() => page.waitForTimeout(3000)),
    );
    report(`Brotli bytes ${name} loads`, `${Math.round(bytes / 1000)} kB`, target);
    await page.close();
  }
}
