//! `localStorage`, which may be blocked or full. The page works without it.

use leptos::prelude::window;
use web_sys::Storage;

/// Every key carries the version of what is stored under it.
const PREFIX: &str = "islewatch.v1.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Stores a value, and says whether that worked.
pub fn set(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        _ = storage.remove_item(&format!("{PREFIX}{key}"));
    }
}

/// The keys that start with `start`.
pub fn keys(start: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter_map(|key| {
        key.strip_prefix(PREFIX).filter(|key| key.starts_with(start)).map(String::from)
    })
    .collect()
}
