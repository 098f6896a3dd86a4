// What the simulation costs the page, and whether the page stays responsive under it.
import { elapsed } from "../support/demo.js";
import { ms, report } from "../support/rig.js";

const WATCH_MS = 10_000;

/** Opens the demo, and notes the longest that a timer is kept waiting from its first board on. */
async function openDemo(rig, params) {
  const { page, busyMs } = await rig.newPage();
  await page.goto(rig.url({ demo: "", ...params }));
  await page.locator("[data-residents], [role=timer]").first().waitFor();
  await page.evaluate(() => {
    let then = performance.now();
    window.longestWait = 0;
    window.probe = setInterval(() => {
      window.longestWait = Math.max(window.longestWait, performance.now() - then);
      then = performance.now();
    });
  });
  return { page, busyMs, longestWait: () => page.evaluate(() => clearInterval(window.probe) ?? window.longestWait) };
}

export default async function measure(rig) {
  for (const network of ["mail", "http"]) {
    const { page, busyMs, longestWait } = await openDemo(rig, { view: "network", speed: 3600, network });
    await page.waitForTimeout(WATCH_MS);
    report(`Network view at 3,600× by ${network}, longest stall`, ms(await longestWait()), "50 ms");
    const [from, began] = [await elapsed(page), performance.now()];
    const busy = await busyMs(() => {}, WATCH_MS);
    const speed = (((await elapsed(page)) - from) * 1000) / (performance.now() - began);
    report("Its real speed, and main thread busy", `${speed.toFixed(0)}×, ${((100 * busy) / WATCH_MS).toFixed(0)} %`);
    await page.close();
  }

  for (const islands of [210, 2100, 30000]) {
    const { page, busyMs, longestWait } = await openDemo(rig, (await rig.grid(islands)).params);
    const busy = await busyMs(() => {}, WATCH_MS);
    report(`Demo of ${islands} islands, first 10 s: work, longest stall`, `${ms(busy)}, ${ms(await longestWait())}`);
    await page.close();
  }
}
