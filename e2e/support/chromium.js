import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The system's Chromium, or else the one that Playwright downloaded. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome-stable", "google-chrome"),
};
