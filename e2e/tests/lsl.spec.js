import { spawn } from "node:child_process";
import { expect, expectLive, ranking, test, tile } from "../support/index.js";
import { inProject } from "../support/servers.js";

test("avatars arrive, the sensor script reports, and the people among them appear", async ({ page, collector }) => {
  await page.goto(collector.url);
  const region = spawn(process.env.ISLEWATCH_PYTHON ?? "python3", ["-m", "grid", collector.inbox, "Welcome Hub"], {
    cwd: inProject("lsl/harness"),
    stdio: ["pipe", "inherit", "inherit"],
  });
  const arrive = ({ residents = 0, mentors = 0, bots = 0 }) => region.stdin.write(`${residents} ${mentors} ${bots}\n`);
  try {
    arrive({ residents: 4, bots: 3 });
    await expectLive(page, 4);
    expect(await ranking(page)).toEqual(["Welcome Hub"]);
    await expect(page.locator('a[href="secondlife://Welcome%20Hub/143/153/22"]').first()).toBeVisible();

    arrive({ residents: 1, mentors: 1 });
    await expectLive(page, 5);
    await expect(tile(page, "Welcome Hub")).toHaveAttribute("data-mentors", "1");
    await expect.poll(() => ranking(page)).toEqual([]);
  } finally {
    region.kill();
  }
});
