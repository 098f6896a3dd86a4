// A kiosk's month, sped up. ENDURANCE_DAYS=30 runs all of it; by default it is a short form.
import { busyDump, expect, test } from "../support/index.js";
import { expectFlat, keepWasmMemory, usage } from "../support/usage.js";

const DAYS = Number(process.env.ENDURANCE_DAYS ?? 4);
/** Each step passes this long, with an update from both sources. */
const STEP_MINUTES = 8;
const STEPS_A_DAY = (24 * 60) / STEP_MINUTES;
/** Changes expire after a week. Only hourly figures go on growing, for a year. */
const [A_WEEK_OF_CHANGES, A_DAY_OF_HOURS] = [4e6, 200e3];

/** The size of each history in IndexedDB. */
function storedBytes(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const size = async ({ name }) => {
      const chunks = (await result(indexedDB.open(name))).transaction("chunks").objectStore("chunks");
      return (await result(chunks.getAll())).reduce((sum, chunk) => sum + chunk.length, 0);
    };
    return Promise.all((await indexedDB.databases()).map(size));
  });
}

// It runs alone. Beside other tests, sped-up saves queue for the disk, and WebAssembly's memory never shrinks again.
test(`memory, nodes and listeners stay flat through ${DAYS} days on a kiosk @alone`, async ({
  page,
  open,
  newFeed,
}) => {
  test.setTimeout(DAYS * 60_000);
  const [dumps, sensors] = [await newFeed(busyDump(0)), await newFeed("NOTIFY~Gate~1~0")];
  const show = (view) =>
    page.evaluate((view) => {
      history.replaceState(null, "", location.href.replace(/view=\w+/, `view=${view}`));
      dispatchEvent(new PopStateEvent("popstate"));
    }, view);
  const skip = (minutes) => page.clock.fastForward(minutes * 60_000);

  async function liveADay(day) {
    for (let step = 0; step < STEPS_A_DAY; step++) {
      // Every island changes, and every few steps a new one appears that will never report again.
      dumps.send(busyDump(day * STEPS_A_DAY + step));
      sensors.send(`NOTIFY~Gate ${day}-${step >> 3}~${step % 9}~0`);
      // History takes a longer skip for a gap, so it records the first minute of each step.
      await skip(1);
      await skip(STEP_MINUTES - 1);
      if (step % 30 === 10) await show(["hud", "board", "kiosk"][((step - 10) / 30) % 3]);
      dumps.fault = step % 60 > 50 && step < 170 ? (_, response) => response.writeHead(502).end() : null;
    }
    dumps.send(busyDump(0).replace("1~0", `${day + 2}~0`));
    await expect(page.locator('[data-island="OI 1"]')).toHaveAttribute("data-residents", String(day + 2));
    await expect(page.getByRole("alert")).toHaveCount(0);
    return usage(page);
  }

  await keepWasmMemory(page);
  await page.clock.install();
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open([
    ["view", "kiosk"],
    ["source", dumps.events],
    ["source", sensors.socket],
  ]);
  await expect(page.locator("body")).toHaveAttribute("data-feed", "live");
  await liveADay(0);
  const warm = await liveADay(1);
  let last;
  for (let day = 2; day < DAYS; day++) last = await liveADay(day);

  expectFlat(warm, last);
  const stored = await storedBytes(page);
  console.log({ stored });
  // One history for each source, and one for the two joined.
  expect(stored).toHaveLength(3);
  expect(Math.min(...stored)).toBeGreaterThan(0);
  expect(Math.max(...stored)).toBeLessThan(A_WEEK_OF_CHANGES + DAYS * A_DAY_OF_HOURS);
});
