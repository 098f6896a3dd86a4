// Things that get between the counts and a mentor's eyes: translators, proxies, outages and a held order.

import { writeFile } from "node:fs/promises";
import { request as forward } from "node:http";
import { join } from "node:path";
import { DUMP, expect, expectFeed, expectLive, ranking, test, tile, withOip } from "../support/index.js";
import { listen } from "../support/servers.js";
import { pass } from "../support/time.js";

/** A proxy that serves the collector under /watch, and never passes on a reply that `holdsBack`. */
function proxyTo(collector, holdsBack = () => false) {
  return listen((request, response) => {
    if (!request.url.startsWith("/watch")) return response.writeHead(404).end();
    const url = collector.url + request.url.replace(/^\/watch\/?/, "");
    const onward = forward(url, { headers: request.headers }, (reply) => {
      if (!holdsBack(url)) reply.pipe(response.writeHead(reply.statusCode, reply.headers));
      reply.on("error", () => response.destroy());
    });
    onward.on("error", () => response.destroy()).end();
  });
}

test("a translated page goes on showing the truth", async ({ page, open, newFeed }) => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  };
  const feed = await newFeed("NOTIFY~Hub~3~0");
  await page.clock.install();
  await open({ source: feed.events });
  await expectLive(page, 3);
  for (const residents of [17, 5]) {
    await page.evaluate(translate);
    feed.send(`NOTIFY~Hub~${residents}~0`);
    await expectLive(page, residents);
    await expect(page.locator('[data-next="Hub"] > b')).toContainText(String(residents));
  }
  await page.evaluate(translate);
  await feed.close();
  await pass(page, 20);
  await expect(page.getByText("Not live", { exact: true })).toBeVisible();
  await expect(page.getByText("Live", { exact: true })).toHaveCount(0);
});

test("behind a proxy that holds streams back, the page polls", async ({ page, collector }) => {
  const proxy = await proxyTo(collector, (url) => url.endsWith("/events"));
  await collector.notify(DUMP);
  await page.goto(`${proxy.origin}/watch/`);
  await expectLive(page);
  await collector.notify(withOip("10~0"));
  await expectLive(page, 320);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await proxy.close();
});

test("a server under a sub-path loads without the final slash", async ({ page, collector }) => {
  const proxy = await proxyTo(collector);
  await collector.notify(DUMP);
  await page.goto(`${proxy.origin}/watch?view=hud`);
  await expect(page).toHaveURL(/watch\/\?view=hud/);
  await expectLive(page);
  await proxy.close();
});

test("an open kiosk follows a server that restarts with another layout", async ({ page, collector }) => {
  await collector.notify("NOTIFY~Welcome Hub~52~0");
  await page.goto(`${collector.url}?view=kiosk`);
  await expectLive(page, 52);
  const layout = join(collector.folder, "own.csv");
  await writeFile(layout, "group,island,region\nGateways,Landing,Welcome Hub\n");
  await collector.kill();
  await collector.start("--layout", layout);
  await expect(tile(page, "Landing")).toHaveAttribute("data-residents", "52");
  await expectLive(page, 52);
});

test("the plain page shows no counts during an outage, and comes back", async ({ page, collector }) => {
  await collector.notify("NOTIFY~Hub~7~0");
  await page.clock.install();
  await page.goto(`${collector.url}plain`);
  await collector.kill();
  await page.clock.runFor(15_000);
  await expect(page.locator("[data-next]")).toHaveCount(0);
  await collector.start();
  await page.clock.runFor(15_000);
  await expect(page.locator("[data-next]")).toContainText("7 residents");
});

test("a focused row holds the order for seconds, and the focus follows its island", async ({ page, open, newFeed }) => {
  const feed = await newFeed("NOTIFY~North~9~0\nNOTIFY~South~5~0");
  await page.clock.install();
  await open({ source: feed.events });
  await page.locator('[data-next="South"] > a').first().click();
  await page.keyboard.press("Escape");
  feed.send("NOTIFY~North~0~0\nNOTIFY~South~5~0\nNOTIFY~West~50~0\nNOTIFY~East~20~0");
  await expectLive(page, 75);
  await pass(page, 11);
  expect(await ranking(page)).toEqual(["West", "East", "South"]);
  await expect(page.locator('[data-next="South"] > a').first()).toBeFocused();
});

test("a second tab shows everything, and goes on when the first is closed", async ({ page, context, collector }) => {
  await collector.notify(DUMP);
  await page.goto(collector.url);
  await expectFeed(page, "live");
  const second = await context.newPage();
  await second.goto(collector.url);
  await expectLive(second);
  await expect.poll(async () => (await fetch(`${collector.url}metrics`)).text()).toMatch(/streams 1\n/);
  await page.close();
  await collector.notify(withOip("10~0"));
  await expectLive(second, 320);
});

test("on a phone, Back undoes a search and a pin stays, and a closed panel stays closed", async ({
  page,
  open,
  feed,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open({ source: feed.poll });
  await page.getByRole("searchbox").pressSequentially("217");
  await tile(page, "HI 217").click();
  await page.getByRole("dialog").getByRole("button", { name: "Pin" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(page).not.toHaveURL(/island=/);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await expectLive(page);
  await expect(tile(page, "HI 217")).toHaveClass(/pinned/);
});
