//! Everything that a release hands out.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use xshell::{Shell, cmd};

use crate::site::{self, Build};
use crate::tools::Tools;

/// `target` is another Rust target for this same system and processor, such as a static one.
pub fn run(tools: &Tools, target: Option<&str>) -> Result<()> {
    let sh = tools.sh;
    let dist = crate::root().join("target/dist");
    let whole = crate::target_folder(sh).join("whole-site");
    site::build(tools, Build::Split, &site::folder())?;

    // Linking WebAssembly keeps only one core busy, so the binary is compiled meanwhile.
    let for_target = target.map(|target| format!("--target={target}"));
    let server = cmd!(sh, "cargo build --release --package islewatch {for_target...}");
    let mut server = Command::from(server.env("ISLEWATCH_SITE", site::folder())).spawn()?;
    let whole_built = site::build(tools, Build::Whole, &whole);
    ensure!(server.wait()?.success(), "the islewatch binary could not be built");
    whole_built?;

    let name = format!("islewatch-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let binary = format!("islewatch{EXE_SUFFIX}");
    sh.remove_path(&dist)?;
    copy_files(sh, &site::folder(), &dist.join("site"))?;
    sh.write_file(dist.join("islewatch.html"), single_file(sh, &whole)?)?;
    let compiled = crate::target_folder(sh).join(target.unwrap_or_default()).join("release");
    sh.copy_file(compiled.join(&binary), &dist)?;

    let archived = dist.join(&name);
    for (from, to) in [
        ("target/dist", ""),
        ("target/site", "site"),
        ("lsl", "lsl"),
        ("docs", "docs"),
        ("docs/images", "docs/images"),
    ] {
        copy_files(sh, Path::new(from), &archived.join(to))?;
    }
    for file in ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        sh.copy_file(file, &archived)?;
    }
    // The README links to it there.
    let samples = Path::new("crates/core/tests/fixtures");
    copy_files(sh, samples, &archived.join(samples))?;
    cmd!(sh, "tar -czf {dist}/{name}.tar.gz -C {dist} {name}").run()?;
    sh.remove_path(archived)?;
    eprintln!("Wrote site/, islewatch.html, {binary} and {name}.tar.gz to {}", dist.display());
    Ok(())
}

fn copy_files(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    Ok(sh
        .read_dir(from)?
        .iter()
        .filter(|path| path.is_file())
        .try_for_each(|file| sh.copy_file(file, to))?)
}

/// A site that was built in one piece, as one page, whose every address is a `data:` one.
fn single_file(sh: &Shell, site: &Path) -> Result<String> {
    let data = |kind: &str, file: &str| {
        Ok::<_, xshell::Error>(format!(
            "data:{kind};base64,{}",
            STANDARD.encode(sh.read_binary_file(site.join(file))?)
        ))
    };
    let page = sh.read_file(site.join("index.html"))?;
    let (head, _) = page.split_once("<style>").context("index.html has no styles")?;
    let (script, wasm, icon) = (
        data("text/javascript", site::SCRIPT)?,
        data("application/wasm", site::MAIN_MODULE)?,
        data("image/svg+xml", "icon.svg")?,
    );
    let own_head = format!(
        r#"<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Islewatch</title><link rel="icon" href="{icon}"><meta name="islewatch-packed" data-script="{script}" data-wasm="{wasm}">"#
    );
    Ok(page.replacen(head, &own_head, 1))
}
