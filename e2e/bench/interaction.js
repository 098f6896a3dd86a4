// The main thread's time for what a user does, at the usual size, ten times it, and a whole grid.
import { median, ms, report } from "../support/rig.js";

const SIZES = [210, 2100, 30000];

const click = (selector) => document.querySelector(selector).click();
const type = (text) => {
  const field = document.querySelector("[type=search]");
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
};
const paste = (text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
};

/** Each action, and what undoes it. */
const ACTIONS = {
  "A letter of a search": (page) => [() => page.evaluate(type, "1"), () => page.evaluate(type, "")],
  "Scrolling a screen": (page) => [
    () => page.evaluate(() => scrollTo(0, 1000)),
    () => page.evaluate(() => scrollTo(0, 0)),
  ],
  "Opening an island's panel": (page) => [
    () => page.evaluate(click, "[data-island]"),
    () => page.keyboard.press("Escape"),
  ],
  "Switching back to the board": (page) => [
    () => page.evaluate(click, "nav a"),
    () => page.evaluate(click, "nav a[href*='view=sources']"),
  ],
  "Pasting a dump": (page, dump) => [() => page.evaluate(paste, dump), () => page.evaluate(click, "nav a")],
};

export default async function measure(rig) {
  const rows = Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, []]));
  for (const islands of SIZES) {
    const { feed, params, dump } = await rig.grid(islands);
    const { page, busyMs } = await rig.newPage();
    await page.goto(rig.url({ ...params, source: feed.events }));
    await page.locator("[data-residents]").first().waitFor();
    for (const [name, action] of Object.entries(ACTIONS)) {
      const times = [];
      for (let round = 1; round <= 5; round++) {
        const [act, undo] = action(page, dump(round));
        await busyMs(undo, 300);
        times.push(await busyMs(act, 250));
      }
      rows[name].push(ms(median(times)));
    }
    await page.close();
  }
  for (const [name, times] of Object.entries(rows)) report(`${name}: 210, 2,100, 30,000 islands`, times.join(", "));
}
