//! The whole page, which takes over from the lean one when a view or a text needs more code.

use wasm_bindgen::prelude::*;

/// `brought` is the text that the lean page was showing or could not read.
#[wasm_bindgen]
pub fn start(brought: Option<String>) {
    islewatch_dashboard::start(Some(&islewatch_dashboard::EXTRAS), brought);
}

/// `web/boot.js` calls [`start`].
fn main() {}
