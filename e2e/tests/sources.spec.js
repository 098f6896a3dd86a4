import { readFileSync } from "node:fs";
import { expect, expectFeed, expectLive, paste, test, tile, withOip } from "../support/index.js";
import { SITE } from "../support/servers.js";

async function add(page, url) {
  await page.getByLabel("Address of a feed").fill(url);
  await page.getByRole("button", { name: "Add" }).click();
}

test("a source is tried, added, remembered and removed", async ({ page, open, feed }) => {
  await open({ view: "sources" });
  await page.getByLabel("Address of a feed").fill(feed.poll.replace("http://", ""));
  await page.getByRole("button", { name: "Try" }).click();
  await expect(page.getByText("It works: a dump with 319 residents.")).toBeVisible();
  await expectFeed(page, "demo");
  await page.getByRole("button", { name: "Add" }).click();
  await page.getByText("Its last text").click();
  await expect(page.locator("pre")).toContainText("23~2, 11~4");

  await open();
  await expectLive(page);
  await page.getByRole("link", { name: "Sources" }).click();
  await page.getByRole("button", { name: `Remove ${feed.poll}` }).click();
  await expectFeed(page, "demo");
});

test("a link's sources, layout and choices leave the user's own alone", async ({ page, open, feed, newFeed }) => {
  const [theirs, more] = [await newFeed(withOip("10~0")), await newFeed("NOTIFY~Gate~5~0")];
  await open({ view: "sources" });
  await add(page, feed.poll);
  await open({ source: theirs.poll, view: "sources" });
  await add(page, more.poll);
  await page.getByRole("link", { name: "Board" }).click();
  await expectLive(page, 325);
  await page.getByLabel("Group", { exact: true }).selectOption("OI");
  await expectLive(page, 10);

  await open();
  await expectLive(page, 319);
  await expect(tile(page, "Gate")).toHaveCount(0);
});

test("the layout is downloaded, edited in a spreadsheet, loaded and kept", async ({ page, open, feed }) => {
  await open({ source: feed.poll, view: "sources" });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the layout" }).click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8").replace("WA 22,", "Café Hub,Welcome Hub");
  const load = (text) =>
    page
      .getByLabel("Load a layout file")
      .setInputFiles({ name: "l.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await load(csv.replace("HI,3,", "HI,three,"));
  await expect(page.getByRole("alert")).toContainText("layout line 104");
  await load(`\ufeffOur islands;;\r\n\r\n${csv.slice(1).replaceAll(",", ";").replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("Your file: 210 slots in 3 groups.")).toBeVisible();

  await open({ source: feed.poll });
  await expect(tile(page, "Café Hub")).toHaveAttribute("data-residents", "42");
  await expect(page.getByRole("link", { name: "Teleport to Café Hub" })).toHaveAttribute("href", /Welcome%20Hub/);
});

test("a layout outlasts blocked storage, a mistyped address and another source", async ({
  page,
  open,
  feed,
  newFeed,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open({ source: feed.poll });
  await expectLive(page);
  await paste(page, "group,slot,island\nA,2,Ours\nB,1,b\nC,1,c");
  await page.getByRole("link", { name: "Sources" }).click();
  await expect(page.getByText("Your file, for this visit only")).toBeVisible();
  await page.getByLabel("layout's address").fill("missing.csv");
  await page.getByRole("button", { name: "Load", exact: true }).click();
  await expect(page.getByRole("alert").first()).toContainText("404");
  await add(page, (await newFeed("NOTIFY~Gate~5~0")).poll);
  await page.getByRole("link", { name: "Board" }).click();
  await expect(tile(page, "Ours")).toHaveAttribute("data-residents", "9");
});

test("no other layout stands in for one that fails to load", async ({ page, open, feed, newFeed }) => {
  const layout = await newFeed("group,slot,island\nA,2,Ours\nB,1,b\nC,1,c");
  layout.fault = (_, response) => response.writeHead(404).end();
  await open({ source: feed.events, layout: layout.poll });
  await expect(page.getByRole("alert")).toContainText("404");
  await expect.poll(() => [feed.requests.length, feed.streams.size]).toEqual([1, 0]);
  await expect(page.locator("[data-island]")).toHaveCount(0);
  layout.fault = null;
  await expect(tile(page, "Ours")).toHaveAttribute("data-residents", "9");
});

test("a source is asked while its layout loads, and again if that takes long", async ({
  page,
  open,
  feed,
  newFeed,
}) => {
  const layout = await newFeed("");
  const waiting = [];
  layout.fault = (_, response) => waiting.push(response);
  await open({ source: feed.poll, layout: layout.poll, every: 600 });
  await expect.poll(() => [feed.requests.length, waiting.length]).toEqual([1, 1]);
  feed.text = withOip("10~0");
  await page.waitForTimeout(5500);
  waiting[0].end("group,slot,island\nA,2,Ours\nB,1,b\nC,1,c");
  await expect(tile(page, "Ours")).toHaveAttribute("data-residents", "10");
});

test("a layout that lacks a column is told which", async ({ page, open }) => {
  await open({ view: "sources" });
  const buffer = Buffer.from("Group,Name,Region\nHub,Landing,Welcome Hub");
  await page.getByLabel("Load a layout file").setInputFiles({ name: "l.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("alert")).toContainText('no column "island"');
});

test("an http feed on an https page is explained", async ({ page }) => {
  // Both hosts are answered by the test, and the browser blocks the feed before asking for it.
  await page.route("**", (route) => {
    const { protocol, pathname } = new URL(route.request().url());
    return protocol === "https:" ? route.fulfill({ path: SITE + pathname }) : route.abort();
  });
  await page.goto("https://site.test/index.html?source=http://feed.test/dump");
  await expect(page.getByRole("alert")).toContainText("Use the feed's https or wss address");
});

test("the kiosk link carries the sources and the options", async ({ page, open, feed }) => {
  await open({ view: "sources" });
  await add(page, feed.poll);
  await page.getByLabel("Title").fill("Help & Co");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Help Islands").check();
  const link = await page.getByLabel("The link").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expectLive(page, 175);
  await expect(page.getByRole("heading", { name: "Help & Co" })).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 18, 24)");
});

test("ten tabs on one HTTP/1.1 stream all load and update, also when its holder closes", async ({
  context,
  site,
  feed,
}) => {
  const tabs = await Promise.all(Array.from({ length: 10 }, () => context.newPage()));
  const url = `${site.url}?view=hud&source=${feed.events}`;
  await tabs[0].goto(url);
  await expectLive(tabs[0]);
  await Promise.all(tabs.slice(1).map((tab) => tab.goto(url)));
  for (const tab of tabs) await expectLive(tab);
  await expect.poll(() => feed.streams.size).toBe(1);
  feed.send(withOip("10~0"));
  for (const tab of tabs) await expectLive(tab, 320);
  await tabs.shift().close();
  feed.send(withOip("11~0"));
  for (const tab of tabs) await expectLive(tab, 321);
});
