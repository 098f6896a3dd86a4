import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DUMP, expect, expectAccessible, expectFeed, expectLive, test, tile, withOip } from "../support/index.js";

test("with no reports it shows the set-up steps, never the key, and then the first report", async ({
  page,
  collector,
}) => {
  await page.goto(collector.url);
  await expect(page.getByText("--public-url")).toBeVisible();
  expect(await page.content()).not.toContain(collector.key);
  await collector.notify("NOTIFY~Welcome Hub~12~1");
  await expectLive(page, 12);
  await expect(page.getByRole("heading", { name: "Other places" })).toBeVisible();
});

test("a killed server goes stale with its numbers kept, and comes back with no reload", async ({ page, collector }) => {
  await collector.notify(DUMP);
  await page.goto(collector.url);
  await expectLive(page);
  await collector.kill();
  await expect(page.locator("body")).toHaveAttribute("data-feed", "stale", { timeout: 40_000 });
  await expect(tile(page, "HIP")).toHaveAttribute("data-residents", "23");
  await collector.start();
  await expect(page.locator("body")).toHaveAttribute("data-feed", "live", { timeout: 40_000 });
});

test("the page uses the server's layout", async ({ page, collector }) => {
  const layout = join(collector.folder, "own.csv");
  await writeFile(layout, "group,slot,island\nGateways,1,North\nGateways,2,Silent\n");
  await collector.kill();
  await collector.start("--layout", layout);
  await collector.notify("NOTIFY~North~4~0");
  await page.goto(collector.url);
  await expectLive(page, 4);
  await expect(page.getByRole("heading", { name: "Gateways" })).toBeVisible();
  await expect(page.getByText("Help Islands")).toHaveCount(0);

  await page.route(/events|layout/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText([
    "The source failed: it cannot be reached. Its server may be down, or the address mistyped. The page will try again by itself.",
  ]);
});

test("a server's page, given as a source, says where the feed is", async ({ page, open, collector }) => {
  await open({ source: collector.url });
  await expect(page.getByRole("alert")).toContainText('followed by "events"');
});

test("a relay's damaged dump warns on the page", async ({ page, collector }) => {
  await page.goto(collector.url);
  await collector.notify(withOip("9~x"));
  await expect(page.getByRole("alert")).toContainText("OI slot 2 (OIP)");
});

test("the policy lets every view work, and stops a script that is not the page's own", async ({
  page,
  collector,
  feed,
}) => {
  const blocked = [];
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && blocked.push(message.text()));
  await collector.notify(DUMP);
  for (const view of ["board", "history", "network", "sources", "kiosk", "hud"]) {
    await page.goto(`${collector.url}?view=${view}`);
    await expect(page.locator("body")).not.toHaveAttribute("data-feed", "connecting");
  }
  await page.goto(`${collector.url}?demo`);
  await expectFeed(page, "demo");
  for (const source of [feed.poll, feed.socket]) {
    await page.goto(`${collector.url}?${new URLSearchParams({ source })}`);
    await expectLive(page);
  }
  expect(blocked).toEqual([]);
  await expect(page.addScriptTag({ content: "document.title = 'taken'" })).rejects.toThrow(/Content Security Policy/);
});

test("a page on another site can follow the stream", async ({ page, open, collector }) => {
  await collector.notify(DUMP);
  await open({ source: `${collector.url}events` });
  await expectLive(page);
});

test("files come precompressed, and are checked before each reuse", async ({ request, collector }) => {
  for (const file of ["sw.js", "board.js", "board_bg.wasm"]) {
    const first = await request.get(collector.url + file, { headers: { "accept-encoding": "gzip, br" } });
    expect(first.headers()).toMatchObject({ "content-encoding": "br", "cache-control": "no-cache" });
    const again = await request.get(collector.url + file, { headers: { "if-none-match": first.headers().etag } });
    expect(again.status()).toBe(304);
  }
});

test("the plain page is accessible", async ({ page, collector }) => {
  await collector.notify(DUMP);
  await page.goto(`${collector.url}plain`);
  await expect(page.locator("[data-next]").first()).toContainText("42 residents");
  await expectAccessible(page);
});
