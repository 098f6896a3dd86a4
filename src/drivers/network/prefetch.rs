//! The requests that `web/boot.js` sent while the WebAssembly was on its way.
//!
//! It drops each after a few seconds, so that an old answer is never taken for a new one.

use std::cell::RefCell;

use js_sys::{Array, Map, Promise};
use wasm_bindgen::JsCast;
use web_sys::AbortController;

thread_local! {
    /// From each absolute address to `[response, controller]`.
    static SENT: RefCell<Map> = RefCell::default();
}

pub fn adopt(sent: Map) {
    SENT.set(sent);
}

/// The promise of a response from `url`, and the means to hang up.
pub(super) fn take(url: &str) -> Option<(Promise, AbortController)> {
    SENT.with_borrow(|sent| {
        let request: Array = sent.get(&url.into()).dyn_into().ok()?;
        sent.delete(&url.into());
        Some((request.get(0).unchecked_into(), request.get(1).unchecked_into()))
    })
}
