import { setTimeout as sleep } from "node:timers/promises";

/** Moves an installed page clock on, in steps between which real requests get their answers. */
export async function pass(page, seconds, step = 1) {
  for (let passed = 0; passed < seconds; passed += step) {
    await page.clock.runFor(step * 1000);
    await sleep(15);
  }
}
