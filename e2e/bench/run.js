// Runs every benchmark in this folder, or the ones named. Each prints lines of name, value and target.
import { readdirSync } from "node:fs";
import { startRig } from "../support/rig.js";

const all = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".js") && file !== "run.js");
const chosen = process.argv.length > 2 ? process.argv.slice(2).map((name) => `${name}.js`) : all;

const rig = await startRig();
for (const file of chosen) {
  const { default: measure } = await import(`./${file}`);
  await measure(rig);
}
await rig.close();
