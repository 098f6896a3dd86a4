//! Cuts the parts that `src/parts.rs` names out of the main module.
//!
//! The cut has to come between the linker and wasm-bindgen, where Trunk has no hook. So this starts
//! again from the linker's output, and replaces the script and the module that Trunk made from it.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use wasm_encoder::ExportSection;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{ExportSectionReader, Payload};
use xshell::cmd;

use super::stamp::part_file;
use super::{MAIN_MODULE, SCRIPT, sections};
use crate::tools::Tools;

/// What a module imports its parts from, until it is split.
const UNSPLIT: &str = "__wasm_split_placeholder__";
/// The script that the splitter writes to load the parts.
const LOADER: &str = "./parts.js";

/// For each part, the files that it needs. Code that several parts share is in files of its own.
pub type Parts = HashMap<String, Vec<String>>;

/// Does nothing to a site that was compiled without the `split` feature.
pub fn cut_out_parts(tools: &Tools, site: &Path, is_release: bool) -> Result<Parts> {
    let sh = tools.sh;
    if !sh.read_file(site.join(SCRIPT))?.contains(UNSPLIT) {
        return Ok(Parts::new());
    }
    let profile = if is_release { "web" } else { "debug" };
    let compiled = crate::target_folder(sh).join("wasm32-unknown-unknown").join(profile);
    let linked = without_streams(&sh.read_binary_file(compiled.join("board.wasm"))?)?;
    let work = compiled.join("split");
    let main = work.join("board.wasm");
    sh.remove_path(&work)?;

    let mut options = Options::new(&linked);
    options.output_dir = &work;
    options.main_out_path = &main;
    options.link_name = LOADER;
    let split = transform(options).map_err(|why| anyhow!("cannot split the module: {why:?}"))?;

    // The parts reach the main module through the linker's exports, which wasm-bindgen would drop.
    tools.wasm_bindgen()?;
    cmd!(sh, "wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir {work} {main}").run()?;
    sh.copy_file(work.join(MAIN_MODULE), site)?;

    let mut loader = sh.read_file(work.join(LOADER))?;
    for module in &split.split_modules {
        let name = module.file_stem().unwrap_or_default().to_string_lossy();
        sh.copy_file(module, site.join(part_file(&name)))?;
        loader = loader.replace(&format!("./{name}.wasm"), &part_file(&name));
    }
    sh.write_file(site.join(SCRIPT), join(&sh.read_file(work.join(SCRIPT))?, &loader)?)?;

    let files = |names: Vec<String>| names.iter().map(|name| part_file(name)).collect();
    Ok(split.prefetch_map.into_iter().map(|(part, names)| (part, files(names))).collect())
}

/// Leptos links wasm-streams for server functions, which the page has none of. That library's
/// `IntoUnderlying…` classes are exported all the same, and whatever is exported stays in the main module.
fn without_streams(wasm: &[u8]) -> Result<Vec<u8>> {
    let keep_others = |exports: ExportSectionReader| {
        let mut kept = ExportSection::new();
        for export in exports {
            let export = export?;
            if !export.name.contains("intounderlying") {
                RoundtripReencoder.parse_export(&mut kept, export)?;
            }
        }
        Ok(kept)
    };
    sections::edit(wasm, |payload| match payload {
        Payload::ExportSection(exports) => Some(keep_others(exports.clone())),
        _ => None,
    })
}

/// Makes one script of wasm-bindgen's and the loader, which import each other. That saves a request,
/// and lets `web/boot.js` retry a failed download under a new address.
fn join(bindings: &str, loader: &str) -> Result<String> {
    let loader = edit(loader, r#"import { initSync } from "./main.js";"#, "")?;
    // wasm-bindgen's way of loading also works on a host that does not send `application/wasm`.
    let loader = edit(&loader, "WebAssembly.instantiateStreaming(src,", "__wbg_load(await src,")?;
    ensure!(bindings.contains("function __wbg_load("), "wasm-bindgen has renamed `__wbg_load`");

    let exported = loader.lines().filter_map(|line| line.strip_prefix("export const "));
    let exports: Vec<&str> = exported.filter_map(|rest| rest.split(' ').next()).collect();
    let mut script = loader.replace("export const ", "const ");
    for line in bindings.lines() {
        match line.strip_prefix("import * as ").and_then(|rest| rest.split_once(" from ")) {
            Some((name, from)) if from.contains(LOADER) => {
                script += &format!("const {name} = {{ {} }};\n", exports.join(", "));
            }
            _ => script += &format!("{line}\n"),
        }
    }
    Ok(script)
}

/// Fails the build if a new release of the splitter writes its script differently.
fn edit(script: &str, from: &str, to: &str) -> Result<String> {
    ensure!(script.contains(from), "the splitter's script no longer holds `{from}`");
    Ok(script.replace(from, to))
}
