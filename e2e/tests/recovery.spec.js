// What a screen that nobody touches must get over by itself, and working with no network at all.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DUMP, expect, expectFeed, expectLive, paste, test, total, withOip } from "../support/index.js";
import { inProject, SITE } from "../support/servers.js";
import { keepWasmMemory } from "../support/usage.js";

test.use({ serviceWorkers: "allow" });

const refuse = (request) => request.socket.destroy();
const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const isPart = (url) => /\.[\da-f]{16}\.wasm$/.test(url);
const expectViewLoaded = (page) => expect(page.locator("main h2").first()).toBeVisible();
const runOutOfMemory = (page) =>
  page.evaluate(() => setTimeout(() => window.instances[0].exports.__wbindgen_malloc(2 ** 32 - 1, 1)));

test("after one visit the site starts with no network, and goes live when that returns", async ({
  page,
  open,
  site,
  feed,
}) => {
  await open({ view: "kiosk", source: feed.poll });
  await expectLive(page);
  await isCached(page);
  site.intercept = feed.fault = refuse;
  await open({ demo: "" });
  await expect(total(page)).toHaveText(/\d/);
  for (const view of ["History", "Network", "Sources", "Alerts"]) {
    await page.getByRole("navigation").getByRole("link", { name: view }).click();
    await expectViewLoaded(page);
  }
  await open({ view: "kiosk", source: feed.poll });
  await expectFeed(page, "stale");
  await expect(total(page)).toHaveText("319");
  Object.assign(feed, { fault: null, text: withOip("10~0") });
  await expectLive(page, 320);
});

test("the offline copy never answers for a feed on the site's own origin", async ({ page, open, site }) => {
  site.intercept = (request, response) => request.url.endsWith("/dump") && response.end(DUMP);
  await open({ source: "dump", every: 1 });
  await expectLive(page);
  await isCached(page);
  site.intercept = refuse;
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
});

test("a reload while the proxy answers 502 still gets the page", async ({ page, open, site, feed }) => {
  await open({ view: "kiosk", source: feed.events });
  await isCached(page);
  site.intercept = (_, response) => response.writeHead(502).end("Bad Gateway");
  await page.reload();
  await expectLive(page);
});

test("a download that fails is tried again", async ({ page, open, site, feed }) => {
  site.intercept = (request) => request.url.includes("board") && refuse(request);
  await open({ view: "kiosk", source: feed.poll });
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  site.intercept = null;
  await expectLive(page);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  for (const [trouble, answer] of [
    ["no network", refuse],
    ["a 404", (_, response) => response.writeHead(404).end()],
    ["a login page", (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>Sign in")],
  ]) {
    test(`a part that meets ${trouble} leaves the board live, and is tried again`, async ({
      page,
      open,
      site,
      feed,
    }) => {
      site.intercept = (request, response) => isPart(request.url) && answer(request, response);
      await open({ source: feed.events, view: "network" });
      await expect(page.getByText("could not be downloaded")).toBeVisible();
      await page.getByRole("link", { name: "Board" }).click();
      feed.send(withOip("10~0"));
      await expectLive(page, 320);
      await page.goBack();
      await expect(page.getByText("could not be downloaded")).toBeVisible();
      site.intercept = null;
      await expectViewLoaded(page);
    });
  }

  test("a demo that cannot be downloaded says so, and starts when it can", async ({ page, open, site }) => {
    site.intercept = (request) => isPart(request.url) && refuse(request);
    await open();
    await expect(page.getByText("could not be downloaded")).toBeVisible();
    site.intercept = null;
    await expect(total(page)).toHaveText(/^\d{3}$/);
  });

  test("parts load from a host that does not know WebAssembly's media type", async ({ page, open, site }) => {
    site.intercept = (request, response) =>
      isPart(request.url) && response.end(readFileSync(`${SITE}/${request.url.split("/").pop()}`));
    await open({ view: "network" });
    await expectViewLoaded(page);
  });
});

test("another script's error does not restart the page", async ({ page, open, site, feed }) => {
  await open({ view: "kiosk", source: feed.events });
  await expectLive(page);
  const script = `
    Promise.reject(new WebAssembly.RuntimeError("theirs"));
    setTimeout(() => { throw new WebAssembly.RuntimeError("theirs"); });`;
  site.intercept = (request, response) => request.url.endsWith("/widget.js") && response.end(script);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addScriptTag({ url: `${site.url}widget.js` });
  await expect.poll(() => errors).toEqual(["theirs", "theirs"]);
  feed.send(withOip("10~0"));
  await expectLive(page, 320);
  await expect(page.getByText("Islewatch has stopped")).toHaveCount(0);
});

test("a trap with no panic, as when memory runs out, restarts the page", async ({ page, open, feed }) => {
  await keepWasmMemory(page);
  await open({ view: "kiosk", source: feed.events });
  await expectLive(page);
  await runOutOfMemory(page);
  await expect(page.getByText("Islewatch has stopped")).toBeVisible();
  await page.waitForEvent("load");
  await expectLive(page);
});

test("a panic is never left looking live, and the page restarts with backoff", async ({ page, open, feed }) => {
  await open({ view: "kiosk", source: feed.events });
  for (const crashes of [1, 2]) {
    await expectLive(page);
    // Leptos unwraps this, so the next new tile panics.
    await page.evaluate(() => {
      Node.prototype.cloneNode = Document.prototype.createElement = () => {
        throw new Error("broken");
      };
    });
    feed.send(DUMP.replace("0", "1~0"));
    await expect(page.getByText("Islewatch has stopped")).toBeVisible();
    await expectFeed(page, "stale");
    feed.text = DUMP;
    expect(await page.evaluate(() => history.state)).toBe(crashes);
    await page.waitForEvent("load");
  }
  await expectLive(page);
});

test("a new release replaces the running and the cached one by itself", async ({ page, open, site, feed }) => {
  const build = () => page.locator("meta[name=islewatch-build]").getAttribute("content");
  await page.clock.install();
  await open({ view: "kiosk", source: feed.poll });
  await isCached(page);
  const old = await build();
  site.intercept = (request, response) => {
    const file = new URL(request.url, site.url).pathname.split("/").pop() || "index.html";
    if (isPart(file.replace("next", old))) return response.end(readFileSync(`${SITE}/${file.replace("next", old)}`));
    const type = { "index.html": "text/html", "sw.js": "text/javascript" }[file];
    return (
      type &&
      response
        .writeHead(200, { "content-type": type })
        .end(readFileSync(`${SITE}/${file}`, "utf8").replaceAll(old, "next"))
    );
  };
  await Promise.all([page.waitForEvent("load"), page.clock.fastForward(301_000)]);
  expect(await build()).toBe("next");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next")]);
});

test("the site can be installed", async ({ page, open, context }) => {
  await open();
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const widths = [touchIcon, ...icons.filter(({ type }) => type === "image/png").map(({ src }) => src)].map((src) =>
    page.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src),
  );
  expect(await Promise.all(widths)).toEqual([180, 192, 512]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("the single file runs from disk with no requests, and can follow a feed", async ({ page, feed }) => {
  const file = pathToFileURL(inProject("target/dist/islewatch.html")).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(file);
  await expectFeed(page, "demo");
  await expect(total(page)).toHaveText(/\d/);
  await paste(page, withOip("10~0"));
  await expect(total(page)).toHaveText("320");
  expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([file]);
  await page.goto(`${file}?source=${feed.poll}`);
  await expectLive(page);
});

test("the single file holds every view, and restarts after a trap", async ({ page }) => {
  await keepWasmMemory(page);
  await page.goto(`${pathToFileURL(inProject("target/dist/islewatch.html"))}?view=network`);
  await expect(page.getByRole("timer")).toBeVisible();
  await runOutOfMemory(page);
  await expect(page.getByText("Islewatch has stopped")).toBeVisible();
  await page.waitForEvent("load");
  await expect(page.getByRole("timer")).toBeVisible();
});
