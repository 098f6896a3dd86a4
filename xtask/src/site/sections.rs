//! Edits one section of a WebAssembly module, and copies the rest byte for byte.

use anyhow::Result;
use wasm_encoder::{Module, RawSection, Section};
use wasmparser::{Parser, Payload};

/// `replace` gives the new form of the section that it wants, and `None` for every other.
pub fn edit<S: Section>(
    wasm: &[u8],
    mut replace: impl FnMut(&Payload) -> Option<Result<S>>,
) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Some(section) = replace(&payload) {
            module.section(&section?);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &wasm[range.start as usize..range.end as usize];
            module.section(&RawSection { id, data });
        }
    }
    Ok(module.finish())
}
