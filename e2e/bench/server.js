// From posting a report to the real server until the frame that shows it.
import { startCollector } from "../support/collector.js";
import { busyDump } from "../support/dumps.js";
import { median, ms, report } from "../support/rig.js";

export default async function measure(rig) {
  const collector = await startCollector();
  await collector.notify(busyDump(0));
  const { page } = await rig.newPage();
  await page.goto(collector.url);
  const times = [];
  for (let residents = 100; residents < 121; residents++) {
    await page.waitForTimeout(300);
    const start = performance.now();
    await Promise.all([
      page.waitForFunction(
        (shown) => document.querySelector(shown),
        `[data-island="HIP"][data-residents="${residents}"]`,
      ),
      collector.notify(`NOTIFY~HIP~${residents}~0`),
    ]);
    times.push(performance.now() - start);
  }
  report("Server: a report to the screen", ms(median(times)), "100 ms");
  await page.close();
  await collector.close();
}
