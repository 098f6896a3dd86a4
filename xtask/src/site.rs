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
    prepare(tools)?;
    let release = release.then_some("--release");
    Ok(cmd!(tools.sh, "trunk build --skip-version-check {release...} --dist {out}").run()?)
}

pub fn serve(tools: &Tools, port: u16) -> Result<()> {
    prepare(tools)?;
    eprintln!("Building. The dashboard will be at http://127.0.0.1:{port}/");
    let port = port.to_string();
    Ok(cmd!(tools.sh, "trunk serve --skip-version-check --release --port {port}").run()?)
}

/// Panic messages name source files, and a public site should not show where its builder keeps them.
fn prepare(tools: &Tools) -> Result<()> {
    let sh = tools.sh;
    let cargo_home =
        sh.var_os("CARGO_HOME").map(PathBuf::from).or(dirs::home_dir().map(|it| it.join(".cargo")));
    let registries = cargo_home.and_then(|home| sh.read_dir(home.join("registry/src")).ok());
    let flags =
        registries.iter().flatten().map(|it| format!("--remap-path-prefix={}=", it.display()));
    // Cargo splits this variable at spaces.
    let flags: Vec<String> = flags.filter(|flag| !flag.contains(' ')).collect();
    sh.set_var("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags.join(" "));
    tools.for_the_site()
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
