//! `localStorage`, which may be blocked or full.

use islewatch_app::{Input, STORAGE_PREFIX};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use crate::platform::always_listen;
use crate::runtime;

pub(super) fn listen() {
    always_listen(&window(), "storage", |event| {
        let change: &StorageEvent = event.unchecked_ref();
        if let Some(key) = change.key().filter(|key| key.starts_with(STORAGE_PREFIX)) {
            runtime::send(Input::Stored { key, value: change.new_value() });
        }
    });
}

/// Every key of ours, with its value.
pub fn read_all() -> Vec<(String, String)> {
    let Some(storage) = storage() else { return Vec::new() };
    let entry = |index| {
        let key = storage.key(index).ok()?.filter(|key| key.starts_with(STORAGE_PREFIX))?;
        let value = storage.get_item(&key).ok()??;
        Some((key, value))
    };
    (0..storage.length().unwrap_or(0)).filter_map(entry).collect()
}

pub fn write(key: String, value: Option<String>) {
    let written = storage().map(|storage| match &value {
        Some(value) => storage.set_item(&key, value),
        None => storage.remove_item(&key),
    });
    if !matches!(written, Some(Ok(()))) {
        runtime::send(Input::StorageRefused { key });
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
