//! The static site, built by Trunk.

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fnv::FnvHasher;
use xshell::{Shell, cmd};

use crate::tools::Tools;

/// Stands for the build id in `index.html` and `web/`.
const PLACEHOLDER: &str = "BUILD_ID";

pub fn folder() -> PathBuf {
    crate::root().join("target/site")
}

pub fn build(tools: &Tools, release: bool, out: &Path) -> Result<()> {
    tools.for_the_site()?;
    let release = release.then_some("--release");
    Ok(cmd!(tools.sh, "trunk build --skip-version-check {release...} --dist {out}").run()?)
}

pub fn serve(tools: &Tools, port: u16) -> Result<()> {
    tools.for_the_site()?;
    eprintln!("Building. The dashboard will be at http://127.0.0.1:{port}/");
    let port = port.to_string();
    Ok(cmd!(tools.sh, "trunk serve --skip-version-check --release --port {port}").run()?)
}

/// Gives a build an id from its contents, so that no cache mixes two releases.
pub fn stamp(sh: &Shell, site: &Path) -> Result<()> {
    let mut contents = FnvHasher::default();
    for file in sh.read_dir(site)?.iter().filter(|path| path.is_file()) {
        contents.write(&sh.read_binary_file(file)?);
    }
    let id = format!("{:016x}", contents.finish());
    for file in ["index.html", "sw.js"].map(|name| site.join(name)) {
        sh.write_file(&file, sh.read_file(&file)?.replace(PLACEHOLDER, &id))?;
    }
    Ok(())
}
