//! Shortens the names by which the main module calls into its script.
//!
//! wasm-bindgen ends each name in a hash, which does not compress, and both files hold it.

use std::hash::Hasher;
use std::path::Path;

use anyhow::{Result, ensure};
use fnv::FnvHasher;
use wasm_encoder::ImportSection;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasmparser::{ImportSectionReader, Payload};
use xshell::Shell;

use super::{MAIN_MODULE, SCRIPT, sections};

/// The module that wasm-bindgen's imports come from.
const BINDINGS: &str = "./board_bg.js";

pub fn shorten(sh: &Shell, site: &Path) -> Result<()> {
    let wasm = sh.read_binary_file(site.join(MAIN_MODULE))?;
    let mut script = sh.read_file(site.join(SCRIPT))?;
    let shortened = sections::edit(&wasm, |payload| match payload {
        Payload::ImportSection(imports) => Some(renumber(imports.clone(), &mut script)),
        _ => None,
    })?;
    sh.write_file(site.join(MAIN_MODULE), shortened)?;
    Ok(sh.write_file(site.join(SCRIPT), script)?)
}

/// Numbers the imports, here and in the script.
fn renumber(imports: ImportSectionReader, script: &mut String) -> Result<ImportSection> {
    // One hash takes the place of them all, so that a script of another release still fails to link.
    let mut hash = FnvHasher::default();
    hash.write(script.as_bytes());
    let bindings = format!("{:x}", hash.finish());
    rename_key(script, &format!("{BINDINGS:?}"), &format!("{bindings:?}"))?;

    let mut section = ImportSection::new();
    for (index, import) in imports.into_imports().enumerate() {
        let import = import?;
        let kind = RoundtripReencoder.entity_type(import.ty)?;
        if import.module == BINDINGS {
            let name = format!("i{index}");
            rename_key(script, import.name, &name)?;
            section.import(&bindings, &name, kind);
        } else {
            section.import(import.module, import.name, kind);
        }
    }
    Ok(section)
}

fn rename_key(script: &mut String, from: &str, to: &str) -> Result<()> {
    let key = format!(" {from}: ");
    ensure!(script.matches(&key).count() == 1, "expected one `{from}` in wasm-bindgen's script");
    *script = script.replace(&key, &format!(" {to}: "));
    Ok(())
}
