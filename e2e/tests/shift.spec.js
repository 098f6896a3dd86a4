// A mentor on shift: finding, choosing, the island's panel, and rows that keep still.
import { expect, expectLive, ranking, test, tile, withOip } from "../support/index.js";

const shown = (page) => page.locator("[data-island]:visible");

test.beforeEach(async ({ page, open, feed }) => {
  await open({ source: feed.events });
  await expectLive(page);
});

test("an island is found as people type it", async ({ page }) => {
  for (const [typed, found] of [
    ["217", [/HI 217/]],
    ["hi217", [/HI 217/]],
    ["help island public", [/HIP/, /HIP2/]],
    ["oi 22b", [/OI 22b/]],
  ]) {
    await page.getByRole("heading", { name: "Islewatch" }).click();
    await page.keyboard.press("/");
    await page.keyboard.type(typed);
    await expect(shown(page)).toHaveText(found);
  }
});

test("on a phone, what is found shows above the keyboard", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 450 });
  await page.getByRole("searchbox").fill("217");
  await expect(tile(page, "HI 217")).toBeInViewport({ ratio: 1 });
});

test("choices are in the address, follow back and forward, and last", async ({ page, open, feed }) => {
  await page.getByLabel("Show").selectOption("no-mentor");
  await expect(shown(page)).toHaveCount(31);
  await page.getByLabel("Group", { exact: true }).selectOption("WA");
  await page.getByLabel("Sort").selectOption("residents");
  await expect(shown(page).first()).toHaveText(/WA 8/);
  expect(page.url()).toContain("show=no-mentor&group=WA&sort=residents");

  await page.goBack();
  await expect(shown(page).first()).toHaveText(/WA 2/);
  await expect(page.getByLabel("Sort")).toHaveValue("");
  await page.goForward();
  await expect(shown(page).first()).toHaveText(/WA 8/);
  await open({ source: feed.events });
  await expect(shown(page)).toHaveCount(12);
  await expect(page.getByLabel("Show")).toHaveValue("no-mentor");
});

test("an island's panel works by keyboard, pins, and copies a line for chat", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tile(page, "HI 217").press("Enter");
  const panel = page.getByRole("dialog", { name: "HI 217" });
  const map = "https://maps.secondlife.com/secondlife/Help%20Island%20217/128/128/22";
  await expect(panel.getByRole("link", { name: "Map" })).toHaveAttribute("href", map);
  await panel.getByRole("button", { name: "Copy for group chat" }).press("Enter");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`HI 217: 9 residents, only 1 mentor ${map}`);
  await page.keyboard.press("Escape");
  await expect(tile(page, "HI 217")).toBeFocused();

  await tile(page, "HI 217").press("Enter");
  await panel.getByRole("button", { name: "Pin" }).press("Enter");
  await page.keyboard.press("Escape");
  await expect(shown(page).nth(1)).toHaveText(/HI 217/);
  await expect(tile(page, "HI 217")).toBeFocused();
});

test("the panel says when an island is full, and links suit the viewer and OpenSimulator", async ({
  browser,
  site,
  newFeed,
}) => {
  const layout = await newFeed(
    "group,slot,island,region,capacity,grid\nA,1,Hub,Welcome Hub,10,\nA,2,Plaza,Plaza,,grid.example:8002",
  );
  const feed = await newFeed("9~1, 3~0");
  const page = await browser.newPage({
    userAgent: "Mozilla/5.0 Chrome/118.0 SecondLife/7.1.0 (Second Life Release; default skin)",
  });
  await page.goto(`${site.url}?${new URLSearchParams({ source: feed.poll, layout: layout.poll, island: "hub" })}`);
  await expect(page.getByRole("dialog")).toContainText("10, full");
  await expect(page.getByRole("dialog").getByRole("link", { name: "Teleport" })).toHaveAttribute(
    "href",
    "secondlife:///app/teleport/Welcome%20Hub/128/128/22",
  );
  await expect(page.locator('[data-next="Plaza"] .button')).toHaveAttribute(
    "href",
    "secondlife://grid.example:8002/app/teleport/Plaza/128/128/22",
  );
  await page.close();
});

for (const [what, arrive, leave] of [
  ["pointer", (row) => row.hover(), (page) => page.mouse.move(700, 5)],
  ["keyboard focus", (row) => row.getByRole("link").first().focus(), (page) => page.keyboard.press("/")],
]) {
  test(`the ranking keeps still under the ${what}, while its numbers change`, async ({ page, feed }) => {
    const before = await ranking(page);
    await arrive(page.locator('[data-next="WA 8"]'));
    feed.send(withOip("60~0").replace("29~0", "28~0"));
    await expect(page.locator('[data-next="WA 8"]')).toContainText("28");
    expect(await ranking(page)).toEqual(before);
    await leave(page);
    await expect(page.locator("[data-next]").first()).toHaveAttribute("data-next", "OIP");
  });
}

test("tiles keep still under the keyboard focus", async ({ page, feed }) => {
  await tile(page, "OIP").focus();
  feed.send(withOip("9~0").replace("0", "5~0"));
  await expectLive(page, 324);
  await expect(tile(page, "OIP")).toBeFocused();
  await expect(shown(page).first()).toHaveText(/OIP/);
});
