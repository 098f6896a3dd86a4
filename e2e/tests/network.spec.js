import { collectorsDump, elapsed, figure, openAt, press } from "../support/demo.js";
import { expect, expectAccessible, expectFeed, expectLive, test } from "../support/index.js";

const reader = (page) => page.getByRole("dialog");
const newest = (page) => page.locator(".messages li button").first();

test("pause stops the clock, and step runs to the next message", async ({ page, open }) => {
  await open({ demo: "7", view: "network", speed: 60 });
  await expect.poll(() => elapsed(page)).toBeGreaterThan(10);
  await press(page, "Pause");
  const [paused, last] = [await elapsed(page), await newest(page).textContent()];
  await page.waitForTimeout(500);
  expect(await elapsed(page)).toBe(paused);

  await press(page, "Step");
  await expect(newest(page)).not.toHaveText(last);
  await expect(page.locator(".messages li button").nth(1)).toHaveText(last);

  await press(page, "3600×");
  await press(page, "Play");
  await expect.poll(() => elapsed(page)).toBeGreaterThan(paused + 3600);
});

test("a message in the list opens as its exact text", async ({ page, open }) => {
  await openAt({ page, open }, 60);
  const header = String.raw`^Object-Name: .+\nRegion: .+ \(\d+, \d+\)\nLocal-Position: \(\d+, \d+, \d+\)\n\n`;
  for (const [kind, body] of [
    ["Report", String.raw`NOTIFY~[\w ]+~\d+(~\d+)?$`],
    ["Query", String.raw`QUERY ALL( EXT)?~[\da-f-]{36}$`],
    ["Dump", String.raw`[\d~, ]+![\d~, ]+![\d~, ]+$`],
  ]) {
    await press(page, kind);
    await newest(page).click();
    expect(await reader(page).locator("pre").textContent()).toMatch(new RegExp(header + body));
    await page.keyboard.press("Escape");
    await expect(newest(page)).toBeFocused();
  }
});

test("the list holds still for the keyboard, and can be filtered", async ({ page, open }) => {
  await open({ demo: "7", view: "network", speed: 600 });
  await page.getByRole("button", { name: "Refusal" }).focus();
  await page.keyboard.press("Tab");
  const held = await newest(page).textContent();
  await expect.poll(() => elapsed(page)).toBeGreaterThan((await elapsed(page)) + 600);
  await expect(newest(page)).toHaveText(held);
  await press(page, "Notice");
  await expect(newest(page)).toContainText("Server key");
});

test("a message on a wire can be caught and read", async ({ page, open }) => {
  await openAt({ page, open }, 0);
  const packet = page.locator('[data-wire="dumps"] [data-kind]').first();
  await expect(async () => {
    await press(page, "Step");
    await expect(packet).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await packet.click();
  await expect(reader(page).getByRole("heading")).toHaveText(/^Dump: Script \d+ → Relay \d$/);
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`messages ${moves ? "travel" : "stand still"} with motion set to ${reducedMotion}`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion });
    await open({ demo: "7", view: "network", speed: 600 });
    const packet = page.locator('[data-wire="reports"] .packet').first();
    const places = await packet.evaluate(async (packet) => {
      const seen = [];
      while (seen.length < 30) {
        await new Promise((resume) => setTimeout(resume, 50));
        if (packet.dataset.kind) seen.push(getComputedStyle(packet).translate);
      }
      return new Set(seen).size;
    });
    expect(places > 1).toBe(moves);
    expect((await page.evaluate(() => document.getAnimations().length)) > 0).toBe(moves);
  });
}

test("a copied link replays the run to the same moment", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open({ view: "network" });
  await page.getByLabel("Seed").fill("a b&c");
  await page.keyboard.press("Enter");
  await press(page, "HTTP");
  await press(page, "Rush of newcomers");
  await expect.poll(() => elapsed(page)).toBeGreaterThan(90);
  await press(page, "Pause");
  const [at, dump] = [await elapsed(page), await collectorsDump(page)];
  await press(page, "Copy link");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();

  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => elapsed(page)).toBe(at);
  await expect(page.getByLabel("Seed")).toHaveValue("a b&c");
  expect(await collectorsDump(page)).toBe(dump);
});

test("each scenario starts the run over, and says what to watch for", async ({ page, open }) => {
  await openAt({ page, open }, 3600);
  const sentences = new Set();
  for (const button of await page.getByRole("group", { name: "Scenario" }).getByRole("button").all()) {
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", "true");
    sentences.add(await page.locator(".watch-for").textContent());
    await expect.poll(() => elapsed(page)).toBeLessThan(3600);
  }
  expect(sentences.size).toBe(9);
  await press(page, "Mail");
  await expect(page.getByRole("button", { name: "Ordinary day" })).toHaveAttribute("aria-pressed", "true");
});

test("a scenario that changes the network says so, and the next one stays there", async ({ page, open }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await open({ demo: "7", view: "network" });
  await expect(button("Grid roll")).toContainText("HTTP");
  await press(page, "Grid roll");
  await expect(page.locator(".watch-for")).toContainText("sets the network to HTTP");
  await press(page, "Collector offline");
  await expect(page.locator(".watch-for")).toContainText("The server is down");
  await expect(button("HTTP")).toHaveAttribute("aria-pressed", "true");
});

test("an upgrade charts the islands whose mentors are counted", async ({ page, open }) => {
  await openAt({ page, open }, 1500, { scenario: "upgrade" });
  await expect(page.getByRole("row", { name: "With mentors counted" }).getByRole("cell")).toHaveText(["70", "0", "70"]);
});

for (const [scenario, at, figures] of [
  ["offline", 600, { inbox: /^100 waiting · \d+\sbounced$/, collector: "Offline", relays: "Cache 9 min old" }],
  ["upgrade", 0, { sensors: "0 new · 70 old" }],
  ["upgrade", 1200, { sensors: "70 new · 0 old" }],
  ["split", 60, { scripts: /^\d+ of 48 busy$/ }],
  ["grid-roll", 40, { objects: /^35 registered/ }],
  ["grid-roll", 1200, { objects: /^70 registered/ }],
]) {
  test(`the diagram shows ${scenario} after ${at} s`, async ({ page, open }) => {
    await openAt({ page, open }, at, { scenario });
    for (const [stage, text] of Object.entries(figures)) await expect(figure(page, stage)).toHaveText(text);
  });
}

test("the charts show a reset's dip, and a lower peak of registrations with backoff", async ({ page, open }) => {
  const charted = async (scenario, line) => {
    await openAt({ page, open }, 900, { scenario });
    const cells = await page.getByRole("row", { name: line }).getByRole("cell").allTextContents();
    return { lowest: Number(cells[1]), peak: Number(cells[2]) };
  };
  expect((await charted("reset", "Displayed")).lowest).toBeLessThan((await charted("reset", "True")).lowest / 2);
  const [patient, hasty] = [await charted("grid-roll", "Requests"), await charted("grid-roll-no-backoff", "Requests")];
  expect(2 * patient.peak).toBeLessThan(hasty.peak);

  const isDrawn = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect(page.locator(".network canvas")).toHaveCount(2);
  for (const canvas of await page.locator(".network canvas").all()) expect(await canvas.evaluate(isDrawn)).toBe(true);
});

test("beside a real source, the simulation leaves the board alone", async ({ page, open, feed }) => {
  await open({ source: feed.poll, view: "network" });
  await press(page, "Collector offline");
  await expect(figure(page, "collector")).toHaveText("Offline");
  await expectFeed(page, "live");
  await page.getByRole("link", { name: "Board" }).click();
  await expectLive(page);
});

for (const [width, params] of [
  [1440, { scenario: "offline" }],
  [1200, { scenario: "split" }],
  [320, { scenario: "offline" }],
  [390, { scenario: "grid-roll" }],
]) {
  test(`${params.scenario} is accessible and fits ${width} px`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 900 });
    await openAt({ page, open }, 400, params);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
    await newest(page).click();
    await expectAccessible(page);
  });
}
