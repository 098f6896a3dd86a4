import { spawn } from "node:child_process";
import { expect, expectLive, ranking, test, tile } from "../support/index.js";
import { inProject } from "../support/servers.js";

test("avatars arrive, the sensor script reports, and the number appears", async ({ page, collector }) => {
  await page.goto(collector.url);
  const region = spawn(process.env.ISLEWATCH_PYTHON ?? "python3", ["-m", "grid", collector.inbox, "Welcome Hub"], {
    cwd: inProject("lsl/harness"),
    stdio: ["pipe", "inherit", "inherit"],
  });
  const arrive = (residents, mentors) => region.stdin.write(`${residents} ${mentors}\n`);
  try {
    arrive(4, 0);
    await expectLive(page, 4);
    expect(await ranking(page)).toEqual(["Welcome Hub"]);
    await expect(page.locator('a[href="secondlife://Welcome%20Hub/143/153/22"]').first()).toBeVisible();

    arrive(1, 1);
    await expectLive(page, 5);
    await expect(tile(page, "Welcome Hub")).toHaveAttribute("data-mentors", "1");
    await expect.poll(() => ranking(page)).toEqual([]);
  } finally {
    region.kill();
  }
});
