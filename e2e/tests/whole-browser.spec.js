// What needs a browser of its own: a restart of its process, a tab that is really hidden, and real https.
import { execFileSync, spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { launchOptions, onPath } from "../support/chromium.js";
import { DUMP, expect, expectFeed, expectLive, test, tile, total } from "../support/index.js";
import { SITE } from "../support/servers.js";

/** A static host with a feed at /dump, under a name that is not localhost, and the flags that make Chromium trust it. */
async function httpsHost(folder) {
  mkdirSync(folder, { recursive: true });
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=watch.test";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(`${folder}/${name}.pem`));
  const files = sirv(SITE, { dev: true });
  const server = createServer({ key, cert }, (request, response) =>
    request.url === "/dump" ? response.end(DUMP) : files(request, response),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  const args = [
    "--host-resolver-rules=MAP watch.test 127.0.0.1",
    "--no-proxy-server",
    `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`,
  ];
  return { server, args, url: `https://watch.test:${server.address().port}/` };
}

test("behind https, a restarted browser starts offline with its sources, pins and last numbers", async () => {
  test.skip(!onPath("openssl") && !process.env.CI, "OpenSSL is not installed");
  const { server, args, url } = await httpsHost(test.info().outputPath("host"));
  const start = () =>
    chromium.launchPersistentContext(test.info().outputPath("profile"), {
      ...launchOptions,
      args,
      serviceWorkers: "allow",
    });
  let browser = await start();
  let page = await browser.newPage();
  await page.goto(`${url}?view=sources`);
  await page.getByLabel("Address of a feed").fill(`${url}dump`);
  await page.keyboard.press("Enter");
  await expectFeed(page, "live");
  await page.goto(`${url}?island=HI+217`);
  await expectLive(page);
  await page.getByRole("dialog").getByRole("button", { name: "Pin" }).click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await browser.close();
  server.close().closeAllConnections();

  browser = await start();
  page = await browser.newPage();
  await page.goto(url);
  await expect(total(page)).toHaveText("319");
  await expectFeed(page, "stale");
  await expect(tile(page, "HI 217")).toHaveAttribute("data-residents", "9");
  await expect(tile(page, "HI 217")).toHaveClass(/pinned/);
  await browser.close();
});

test("a tab that is really hidden stays live, and alerts once", async ({ collector }) => {
  test.skip(!onPath("Xvfb") && !process.env.CI, "Xvfb is not installed");
  const screen = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  // Playwright makes every tab believe that it is in front, so Puppeteer drives this one.
  const browser = await puppeteer.launch({
    executablePath: launchOptions.executablePath ?? chromium.executablePath(),
    headless: false,
    env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
    args: ["--no-sandbox", "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/10"],
    ignoreDefaultArgs: ["--disable-background-timer-throttling", "--disable-renderer-backgrounding"],
  });
  try {
    await collector.notify("NOTIFY~Hub~0~0");
    await browser.defaultBrowserContext().overridePermissions(collector.url, ["notifications"]);
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(() => {
      localStorage.setItem("islewatch.v2./ settings", "alert=all&minutes=0.5");
      window.seen = [];
      window.Notification = class extends Notification {
        constructor(title, options) {
          super(title, options);
          window.seen.push(options.body);
        }
      };
    });
    await page.goto(collector.url);
    await page.waitForSelector("[data-feed=live]");
    await page.evaluate(() => {
      const note = () => window.seen.push(document.body.dataset.feed);
      new MutationObserver(note).observe(document.body, { attributeFilter: ["data-feed"] });
    });
    await (await browser.newPage()).bringToFront();
    await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
    await collector.notify("NOTIFY~Hub~8~0");
    await sleep(30_000);
    const seen = () => page.evaluate(() => window.seen.filter((it) => it !== "live"));
    await expect.poll(seen, { timeout: 35_000 }).toEqual([expect.stringContaining("Hub: 8 residents")]);
  } finally {
    await browser.close();
    screen.kill();
  }
});
