//! Gives a build an id from its contents, so that no cache mixes two releases.

use std::hash::Hasher;
use std::path::Path;

use anyhow::Result;
use fnv::FnvHasher;
use xshell::Shell;

use super::split::Parts;
use super::{MAIN_MODULE, SCRIPT};

/// Stands for the build id in `index.html`, in `web/` and in the names of parts.
const PLACEHOLDER: &str = "BUILD_ID";

/// A part's id is in its name, because a static host ignores the query. A page that outlives its
/// release then gets a 404, and never another release's part, which would corrupt its memory.
pub fn part_file(name: &str) -> String {
    format!("{name}.{PLACEHOLDER}.wasm")
}

/// Fills in the id, and the lists of files that `web/boot.js` and `web/sw.js` leave blank.
pub fn apply(sh: &Shell, site: &Path, parts: &Parts) -> Result<()> {
    let mut contents = FnvHasher::default();
    let mut kept_offline = Vec::new();
    for file in sh.read_dir(site)?.iter().filter(|path| path.is_file()) {
        contents.write(&sh.read_binary_file(file)?);
        match file.file_name().unwrap_or_default().to_string_lossy().as_ref() {
            "index.html" | "sw.js" => {}
            name @ (SCRIPT | MAIN_MODULE) => kept_offline.push(format!("{name}?v={PLACEHOLDER}")),
            name => kept_offline.push(name.to_owned()),
        }
    }
    let id = format!("{:016x}", contents.finish());

    for name in kept_offline.iter().filter(|name| name.ends_with(".wasm")) {
        std::fs::rename(site.join(name), site.join(name.replace(PLACEHOLDER, &id)))?;
    }
    let demo = parts.get("demo").map(Vec::as_slice).unwrap_or_default();
    for file in ["index.html", "sw.js", SCRIPT].map(|name| site.join(name)) {
        let text = sh
            .read_file(&file)?
            .replace("/* SITE_FILES */", &quoted(&kept_offline))
            .replace("/* DEMO_FILES */", &quoted(demo))
            .replace(PLACEHOLDER, &id);
        sh.write_file(&file, text)?;
    }
    Ok(())
}

/// The items of a JavaScript array.
fn quoted(names: &[String]) -> String {
    names.iter().map(|name| format!("{name:?},")).collect()
}
