//! The lean page: the board, the kiosk and the HUD. It hands over to `bin/full.rs` for the rest.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start() {
    islewatch_dashboard::start(None, None);
}

#[wasm_bindgen]
pub fn stop() {
    islewatch_dashboard::stop();
}

/// `web/boot.js` calls [`start`].
fn main() {}
