//! Shrinks the WebAssembly with wasm-opt.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::tools::Tools;

/// What the compiler uses by default. A part does not list its features as a whole module does.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

const PASSES: [&str; 5] = [
    "-Oz",
    "--strip-producers",
    // The lowest addresses are the far end of the stack.
    "--low-memory-unused",
    // These two leave similar code side by side, which compresses better.
    "--one-caller-inline-max-function-size=100",
    "--reorder-functions-by-name",
];

pub fn modules(tools: &Tools, site: &Path) -> Result<()> {
    let sh = tools.sh;
    tools.wasm_opt()?;
    for file in sh.read_dir(site)? {
        if file.extension().is_some_and(|it| it == "wasm") {
            let optimise = cmd!(sh, "wasm-opt {file} --output {file}").args(FEATURES).args(PASSES);
            // Older releases warn of a kind of debug name that they are about to drop anyway.
            let output = optimise.ignore_status().output()?;
            ensure!(
                output.status.success(),
                "wasm-opt: {}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
    }
    Ok(())
}
