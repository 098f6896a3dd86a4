// What a running board costs: updates, idling and memory.
import { againstFloor, median, report } from "../support/rig.js";
import { usage } from "../support/usage.js";

/** Opens a page on a stream, and returns how to time one update of it. */
async function streamed(rig, islands, { file, withLayout = true } = {}) {
  const { feed, params, dump } = await rig.grid(islands);
  const { page, busyMs } = await rig.newPage();
  await page.goto(rig.url({ ...(withLayout && params), source: feed.events }, file));
  await page.locator("[data-residents]").first().waitFor();
  await page.waitForTimeout(1500);
  return { page, times: [], update: (round) => busyMs(() => feed.send(dump(round)), islands > 5000 ? 500 : 150) };
}

/** The board and the floor take turns, so that both meet the same noise. */
async function updateAgainstFloor(rig, islands, options) {
  const pages = [await streamed(rig, islands, options), await streamed(rig, 210, { file: "floor.html" })];
  for (let round = 1; round <= 41; round++) for (const { times, update } of pages) times.push(await update(round));
  for (const { page } of pages) await page.close();
  return againstFloor(...pages.map(({ times }) => median(times)));
}

export default async function measure(rig) {
  report("Main thread, all 210 islands changing", await updateAgainstFloor(rig, 210), "2× floor");
  report("The same with 2,100 islands", await updateAgainstFloor(rig, 2100));
  report("The same with 30,000 islands", await updateAgainstFloor(rig, 30000), "10× floor");
  const surplus = await updateAgainstFloor(rig, 30000, { withLayout: false });
  report("The same with 30,000 slots and no layout", surplus, "10× floor");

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
