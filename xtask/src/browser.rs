//! Node, Playwright and a browser, for the tests and the benchmark.

use anyhow::{Context, Result};
use xshell::cmd;

use crate::tools::Tools;

const CHROMIUMS: [&str; 4] =
    ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];

pub fn set_up(tools: &Tools) -> Result<()> {
    let sh = tools.sh;
    tools.ensure("node", "", &|root| tools.conda(root, &["nodejs>=20"]))?;
    let _in_e2e = sh.push_dir("e2e");
    let installed = "node_modules/.installed-from";
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(installed).ok().as_ref() != Some(&lock) {
        cmd!(sh, "npm ci --no-audit --no-fund").run()?;
        sh.write_file(installed, lock)?;
    }

    let has_chromium = sh.var("CHROMIUM").is_ok() || CHROMIUMS.iter().any(|name| tools.has(name));
    if !has_chromium && tools.debian("chromium").is_err() {
        eprintln!("Installing Playwright's Chromium");
        sh.set_var("PLAYWRIGHT_BROWSERS_PATH", tools.cache.join("browsers"));
        cmd!(sh, "npx playwright install chromium")
            .run()
            .context("no Chromium was found: install one, or name it in CHROMIUM")?;
    }
    Ok(())
}
