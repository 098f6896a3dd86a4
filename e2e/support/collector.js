// The real `islewatch serve`, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject } from "./servers.js";

export const BINARY = process.env.ISLEWATCH_BIN ?? inProject("target/dist/islewatch");
const KEY = "a-key-for-the-browser-tests";

export async function startCollector() {
  const folder = await mkdtemp(join(tmpdir(), "islewatch-"));
  let child;
  const collector = {
    folder,
    key: KEY,
    address: "127.0.0.1:0",
    /** Starts it, at the same address as last time. */
    async start(...options) {
      const fixed = ["serve", "--listen", collector.address, "--data", folder, "--allow-host", "127.0.0.1"];
      const env = { ...process.env, ISLEWATCH_KEY: KEY };
      child = spawn(BINARY, [...fixed, ...options], { env, stdio: ["ignore", "pipe", "inherit"] });
      const [[announcement]] = await Promise.all([once(child.stdout, "data"), once(child, "spawn")]);
      [collector.address] = String(announcement).match(/127\.0\.0\.1:\d+/);
      collector.url = `http://${collector.address}/`;
      collector.inbox = `${collector.url}in/${KEY}`;
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    notify: (body, inbox = collector.inbox) => fetch(`${inbox}/notify`, { method: "POST", body }),
    async close() {
      await collector.kill();
      await rm(folder, { recursive: true });
    },
  };
  await collector.start();
  return collector;
}
