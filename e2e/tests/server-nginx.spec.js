// The configuration in docs/server.md, run by a real nginx.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { onPath } from "../support/chromium.js";
import { DUMP, expect, expectLive, test } from "../support/index.js";
import { inProject, listen } from "../support/servers.js";

const NGINX = onPath("nginx") ?? ["/usr/sbin/nginx"].find(existsSync);
test.skip(!NGINX && !process.env.CI, "nginx is not installed");

async function configure({ folder, address }, port) {
  const [, documented] = (await readFile(inProject("docs/server.md"), "utf8")).match(/```nginx\n(.*?)```/s);
  const site = documented
    .replace("listen 80", `listen 127.0.0.1:${port}`)
    .replace("/var/lib/nginx", folder)
    .replaceAll("127.0.0.1:8008", address);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const http = `access_log nginx.log; ${temporary.join(" ")}\n${site}`;
  await writeFile(join(folder, "nginx.conf"), `daemon off; pid nginx.pid; events {} http { ${http} }`);
  // Started by root, its workers run as another user.
  await chmod(folder, 0o755);
}

test("behind nginx the stream works under a sub-path, the dump is cached and the key is not logged", async ({
  page,
  collector,
}) => {
  const { port, origin, close } = await listen();
  await close();
  await configure(collector, port);
  const nginx = spawn(NGINX, ["-p", collector.folder, "-c", "nginx.conf", "-e", "nginx.log"], { stdio: "inherit" });
  try {
    const [base, inbox] = [`${origin}/islewatch/`, `${origin}/islewatch/in/${collector.key}`];
    await expect(() => page.goto(`${origin}/islewatch`)).toPass();
    await collector.notify(DUMP, inbox);
    await expectLive(page);
    await collector.notify("NOTIFY~HIP~24~2", inbox);
    await expectLive(page, 320);

    const text = async (route) => (await fetch(base + route)).text();
    for (let poll = 0; poll < 100; poll++) expect(await text("dump")).toContain("24~2");
    const [, asked] = (await text("metrics")).match(/route="\/dump",status="200"} (\d+)/);
    expect(Number(asked)).toBeLessThan(50);

    await collector.kill();
    expect((await collector.notify(DUMP, inbox)).status).toBe(502);
    await expect.poll(async () => (await fetch(`${base}dump`)).status).toBe(502);
    const log = await readFile(join(collector.folder, "nginx.log"), "utf8");
    expect(log).toContain("/islewatch/dump");
    expect(log).not.toContain(collector.key);
  } finally {
    if (nginx.kill()) await once(nginx, "exit");
  }
});
