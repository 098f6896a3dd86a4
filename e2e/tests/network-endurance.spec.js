// ENDURANCE_DAYS=30 runs the full month, in about a quarter of an hour.
import { elapsed, press } from "../support/demo.js";
import { expect, test } from "../support/index.js";
import { expectFlat, keepWasmMemory, usage } from "../support/usage.js";

const DAYS = Number(process.env.ENDURANCE_DAYS ?? 1);
const HOUR = 3600;
/** In a long run, history first fills the week for which it keeps every change. */
const WARM_UP_HOURS = DAYS > 8 ? 8 * 24 : 12;

/** This view's count wavers by about ten from one look to the next. */
const LEEWAY = { listeners: 20 };

test.beforeEach(({ page }) => keepWasmMemory(page));

async function tour(page) {
  for (const name of ["Board", "Network"]) await page.getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("timer")).toBeVisible();
}

for (const scenario of ["offline", "grid-roll"]) {
  test(`memory, nodes and listeners stay flat through ${DAYS} days of ${scenario}`, async ({ page, open }) => {
    test.setTimeout((DAYS + 1) * 180_000);
    const runUntil = async (hours) => {
      await expect.poll(() => elapsed(page), { timeout: 180_000 }).toBeGreaterThan(hours * HOUR);
      await tour(page);
    };
    await open({ demo: "7", view: "network", speed: 3600, scenario });
    let before;
    for (let hours = 6; hours <= 12 + DAYS * 24; hours += 6) {
      await runUntil(hours);
      if (hours === WARM_UP_HOURS) before = await usage(page);
    }
    expectFlat(before, await usage(page), LEEWAY);
  });
}

test("starting over, again and again, leaves nothing behind", async ({ page, open }) => {
  const playAll = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (const name of ["Grid roll", "Split collector", "Ordinary day"]) await press(page, name);
      await tour(page);
    }
  };
  await open({ demo: "7", view: "network" });
  await playAll(3);
  await expect.poll(() => elapsed(page), { timeout: 60_000 }).toBeGreaterThan(100);
  const before = await usage(page);
  await playAll(10);
  expectFlat(before, await usage(page), LEEWAY);
});
