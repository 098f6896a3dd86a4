//! Chooses the folder that holds the dashboard, and names it in `ISLEWATCH_SERVED`.
//!
//! A debug build reads `target/site` while it runs. A release build embeds a precompressed copy
//! of `ISLEWATCH_SITE`, or builds the site itself, so that `cargo install` gives the whole product.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};

fn main() -> Result<()> {
    println!("cargo::rerun-if-env-changed=ISLEWATCH_SITE");
    let workspace = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let served = if env::var("PROFILE")? == "release" {
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let site = match env::var_os("ISLEWATCH_SITE") {
            Some(site) => watched(workspace.join(site)),
            None => build_site(&workspace, &out)?,
        };
        precompress(&site, out.join("served"))?
    } else {
        workspace.join("target/site")
    };
    println!("cargo::rustc-env=ISLEWATCH_SERVED={}", served.display());
    Ok(())
}

fn watched(path: PathBuf) -> PathBuf {
    println!("cargo::rerun-if-changed={}", path.display());
    path
}

fn build_site(workspace: &Path, out: &Path) -> Result<PathBuf> {
    for source in ["index.html", "src", "style", "web", "crates"] {
        watched(workspace.join(source));
    }
    let site = out.join("site");
    let built = Command::new(env::var("CARGO")?)
        .args(["xtask", "site", "--out"])
        .arg(&site)
        .current_dir(workspace)
        // The outer cargo holds the lock on its own directory, and its compiler may lack WebAssembly.
        .env("CARGO_TARGET_DIR", out.join("target"))
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .output()
        .context("cannot run cargo to build the dashboard")?;
    ensure!(
        built.status.success(),
        "cannot build the dashboard that goes inside the binary. Install what is named below, \
         or set ISLEWATCH_SITE to the `site` folder of a release.\n\n{}",
        String::from_utf8_lossy(&built.stderr)
    );
    Ok(site)
}

/// Copies every file, with a `.br` and a `.gz` beside it.
fn precompress(site: &Path, served: PathBuf) -> Result<PathBuf> {
    ensure!(
        site.join("index.html").exists(),
        "{} has no index.html: build it with `cargo xtask site`",
        site.display()
    );
    if served.exists() {
        fs::remove_dir_all(&served)?;
    }
    for entry in walkdir::WalkDir::new(site) {
        let source = entry?.into_path();
        let copy = served.join(source.strip_prefix(site)?);
        if source.is_dir() {
            fs::create_dir_all(copy)?;
            continue;
        }
        let bytes = fs::read(source)?;
        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut bytes.as_slice(), &mut brotli, &Default::default())?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        fs::write(copy.with_added_extension("br"), brotli)?;
        fs::write(copy.with_added_extension("gz"), gzip.finish()?)?;
        fs::write(copy, bytes)?;
    }
    Ok(served)
}
