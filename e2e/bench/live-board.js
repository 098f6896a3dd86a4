// What a running board costs: updates, idling and memory.
import { againstFloor, median, report } from "../support/rig.js";
import { usage } from "../support/usage.js";

async function updateMs(rig, islands, file) {
  const { feed, params, dump } = await rig.grid(islands);
  const { page, busyMs } = await rig.newPage();
  await page.goto(rig.url({ ...params, source: feed.events }, file));
  await page.locator("[data-residents]").first().waitFor();
  await page.waitForTimeout(1500);
  const times = [];
  for (let round = 1; round <= 21; round++)
    times.push(await busyMs(() => feed.send(dump(round)), islands > 5000 ? 500 : 150));
  await page.close();
  return median(times);
}

export default async function measure(rig) {
  const floor = await updateMs(rig, 210, "floor.html");
  report("Main thread, all 210 islands changing", againstFloor(await updateMs(rig, 210), floor), "2× floor");
  report("The same with 2,100 islands", againstFloor(await updateMs(rig, 2100), floor));
  report("The same with 30,000 islands", againstFloor(await updateMs(rig, 30000), floor), "10× floor");

  const { page, busyMs } = await rig.newPage();
  await page.goto(rig.url({ source: (await rig.grid(210)).feed.poll }));
  await page.waitForTimeout(4000);
  const idleMs = 20_000;
  report(
    "Main thread busy on an idle board",
    `${((100 * (await busyMs(() => {}, idleMs))) / idleMs).toFixed(2)} %`,
    "under 0.5 %",
  );
  const { heap, wasm } = await usage(page);
  report("JS heap plus WebAssembly memory", `${((heap + wasm) / 1e6).toFixed(1)} MB`, "6 MB");
  await page.close();
}
