//! The page's entry point.

use wasm_bindgen::prelude::*;

/// `web/boot.js` calls this once the module has loaded, so that it can tell a crash from a failed download.
#[wasm_bindgen]
pub fn start(prefetched: js_sys::Map) {
    islewatch_dashboard::start(prefetched);
}

fn main() {}
