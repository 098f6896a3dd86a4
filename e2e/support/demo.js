// Ways to read and work the Network view.
import { expect } from "./index.js";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const figure = (page, stage) => page.locator(`[data-stage="${stage}"] .stage-figure`);

/** The simulated seconds since the start of the run. */
export async function elapsed(page) {
  const text = await page.getByRole("timer").textContent();
  const [seconds, minutes, hours, days = 0] = text.match(/\d+/g).map(Number).reverse();
  return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
}

/** Opens the Network view, and waits until the run has paused `at` seconds after its start. */
export async function openAt({ page, open }, at, params = {}) {
  await open({ demo: "7", view: "network", at, ...params });
  await expect.poll(() => elapsed(page), { timeout: 60_000 }).toBe(at);
}

export async function collectorsDump(page) {
  await press(page, "Read its dump");
  const text = await page.getByRole("dialog").locator("pre").textContent();
  await press(page, "Close");
  return text;
}
