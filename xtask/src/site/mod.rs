//! The static site. Trunk builds it, and then calls [`finish`].

mod imports;
mod minify;
mod optimise;
mod sections;
mod split;
mod stamp;

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::cmd;

use crate::tools::Tools;

/// wasm-bindgen's JavaScript, which loads the main module.
pub const SCRIPT: &str = "board.js";
pub const MAIN_MODULE: &str = "board_bg.wasm";

/// The ways to build the page.
#[derive(Clone, Copy)]
pub enum Build {
    /// Quick to compile, in one piece.
    Debug,
    /// Optimised, in one piece.
    Whole,
    /// Optimised, with the parts of `src/parts.rs` as separate downloads.
    Split,
}

impl Build {
    fn trunk_flags(self) -> &'static [&'static str] {
        match self {
            Self::Debug => &[],
            Self::Whole => &["--release"],
            Self::Split => &["--release", "--features", "split"],
        }
    }
}

pub fn folder() -> PathBuf {
    crate::root().join("target/site")
}

pub fn build(tools: &Tools, build: Build, out: &Path) -> Result<()> {
    prepare(tools)?;
    let flags = build.trunk_flags();
    Ok(cmd!(tools.sh, "trunk build --skip-version-check {flags...} --dist {out}").run()?)
}

pub fn serve(tools: &Tools, port: u16) -> Result<()> {
    prepare(tools)?;
    eprintln!("Building. The dashboard will be at http://127.0.0.1:{port}/");
    let (flags, port) = (Build::Split.trunk_flags(), port.to_string());
    Ok(cmd!(tools.sh, "trunk serve --skip-version-check {flags...} --port {port}").run()?)
}

/// Trunk's post-build hook: splits the module if it was compiled for that, shrinks a release, and stamps the build id.
pub fn finish(tools: &Tools) -> Result<()> {
    let sh = tools.sh;
    let site = PathBuf::from(sh.var("TRUNK_STAGING_DIR")?);
    let is_release = sh.var("TRUNK_PROFILE")? == "release";

    let parts = split::cut_out_parts(tools, &site, is_release)?;
    if is_release {
        optimise::modules(tools, &site)?;
        imports::shorten(sh, &site)?;
    }
    stamp::apply(sh, &site, &parts)?;
    if is_release {
        minify::files(sh, &site)?;
    }
    Ok(())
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
