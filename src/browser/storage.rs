//! `localStorage`. What it refuses, being blocked or full, is kept for this visit instead.

use js_sys::Map;
use leptos::prelude::window;
use web_sys::Storage;

/// Every key carries the version of what is stored under it.
const PREFIX: &str = "islewatch.v1.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn unstored() -> Map {
    thread_local! {
        static UNSTORED: Map = Map::new();
    }
    UNSTORED.with(Map::clone)
}

pub fn get(key: &str) -> Option<String> {
    unstored()
        .get(&key.into())
        .as_string()
        .or_else(|| storage()?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

pub fn set(key: &str, value: &str) {
    if storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok()) {
        unstored().delete(&key.into());
    } else {
        unstored().set(&key.into(), &value.into());
    }
}

/// Whether a value will still be there on the next visit.
pub fn lasts(key: &str) -> bool {
    !unstored().has(&key.into())
}

pub fn remove(key: &str) {
    unstored().delete(&key.into());
    if let Some(storage) = storage() {
        _ = storage.remove_item(&format!("{PREFIX}{key}"));
    }
}

/// The stored keys that start with `start`.
pub fn keys(start: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter_map(|key| {
        key.strip_prefix(PREFIX).filter(|key| key.starts_with(start)).map(String::from)
    })
    .collect()
}
