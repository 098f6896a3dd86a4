// The History view over a year of 210 busy islands in IndexedDB: from the click to the painted answer.
import { busyYear, store } from "../support/history.js";
import { median, ms, report } from "../support/rig.js";

const ROUNDS = 7;

/** Runs in the page: acts, waits until `done` holds, and then until that is painted. */
function installTimer() {
  window.timed = async (act, done) => {
    const start = performance.now();
    await new Promise((changed) => {
      const observer = new MutationObserver(() => done() && changed(observer.disconnect()));
      observer.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
      act();
    });
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  };
}

function chooseRange(label) {
  const button = [...document.querySelectorAll("[aria-pressed]")].find((it) => it.textContent === label);
  return timed(
    () => button.click(),
    () => button.ariaPressed === "true",
  );
}

function slide(round) {
  const slider = document.querySelector("[type=range]");
  const mark = () => document.querySelector(".mark b")?.textContent;
  const before = mark();
  slider.value = Number(slider.min) + (round + 1) * 20 * 3600;
  return timed(
    () => slider.dispatchEvent(new Event("input", { bubbles: true })),
    () => mark() !== before,
  );
}

function exportCounts() {
  const start = performance.now();
  document.querySelector("[aria-label='CSV of counts over time']").click();
  return performance.now() - start;
}

export default async function measure(rig) {
  const { feed } = await rig.grid(210);
  const { page, busyMs } = await rig.newPage();
  await page.addInitScript(installTimer);
  await page.goto(rig.url({}, "icon.svg"));
  await store(page, feed.events, busyYear());

  const time = async (name, { before, act }, target) => {
    const [waits, work] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      if (before) await busyMs(before);
      work.push(await busyMs(async () => waits.push(await act(round))));
    }
    report(`History: ${name}`, `${ms(median(waits))}, main thread ${ms(median(work))}`, target);
  };
  const draw = (range) => ({
    before: () => page.evaluate(chooseRange, "Hour"),
    act: () => page.evaluate(chooseRange, range),
  });
  const download = { act: () => page.evaluate(exportCounts) };
  const open = async (params) => {
    await page.goto(rig.url({ source: feed.events, view: "history", range: "month", ...params }));
    await page.locator(".history[aria-busy=false]").waitFor();
  };

  await open({});
  await time("a day of 210 islands", draw("Day"));
  await time("a week of 210 islands", draw("Week"), "50 ms");
  await time("a step of the time slider", { act: (round) => page.evaluate(slide, round) });
  await time("exporting a week", download);
  await open({});
  await time("a year of 210 islands", draw("Year"), "200 ms");
  await time("exporting a year", download);
  await open({ of: "island:HIP" });
  await time("a year of one island", draw("Year"), "200 ms");
  await page.close();
}
