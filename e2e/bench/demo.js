// What the simulation costs the page, and whether the page stays responsive under it.
import { elapsed } from "../support/demo.js";
import { ms, report } from "../support/rig.js";

const WATCH_MS = 10_000;

/** The processor time of each task on the page's main thread, in the 10 s from its first board. */
async function tasksOf(page, url) {
  await page.goto(url);
  await page.locator("[data-residents], [role=timer]").first().waitFor();
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await page.waitForTimeout(WATCH_MS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.filter((it) => it.args?.name === "CrRendererMain").map((it) => it.tid);
  const tasks = traceEvents.filter((it) => it.name === "RunTask" && main.includes(it.tid) && it.tdur);
  const times = tasks.map((task) => task.tdur / 1000);
  return { longest: Math.max(...times), total: times.reduce((sum, time) => sum + time) };
}

export default async function measure(rig) {
  for (const network of ["mail", "http"]) {
    const { page, busyMs } = await rig.newPage();
    const { longest } = await tasksOf(page, rig.url({ demo: "", view: "network", speed: 3600, network }));
    report(`Network view at 3,600× by ${network}, longest task`, ms(longest), "50 ms");
    const [from, began] = [await elapsed(page), performance.now()];
    const busy = await busyMs(() => {}, WATCH_MS);
    const speed = (((await elapsed(page)) - from) * 1000) / (performance.now() - began);
    report("Its real speed, and main thread busy", `${speed.toFixed(0)}×, ${((100 * busy) / WATCH_MS).toFixed(0)} %`);
    await page.close();
  }

  for (const islands of [210, 2100, 30000]) {
    const { page } = await rig.newPage();
    const { longest, total } = await tasksOf(page, rig.url({ demo: "", ...(await rig.grid(islands)).params }));
    const name = `Demo of ${islands.toLocaleString("en")} islands, its first 10 s: work, longest task`;
    report(name, `${ms(total)}, ${ms(longest)}`);
    await page.close();
  }
}
