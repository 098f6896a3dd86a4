//! Each source's last numbers and last change, kept from one visit to the next.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::connection::absolute;
use crate::browser::{clock, keep, listen, storage};
use crate::state::{Sources, State};

const KEY: &str = "memory:";
const SAVE_EVERY_MS: u32 = 60_000;
/// Past this many, the memories of sources that are not in use are dropped.
const MOST_KEPT: usize = 24;

pub(super) fn keep_for(state: State, sources: &Sources) {
    let key = |url: &String| format!("{KEY}{}{}", sources.shelf(), absolute(url));
    let keys: Vec<String> = sources.urls.iter().map(key).collect();
    for (source, key) in keys.iter().enumerate() {
        if let Some(memory) = storage::get(key).and_then(|json| serde_json::from_str(&json).ok()) {
            state.feed.write().recall(source, &memory, clock::now());
        }
    }
    state.judge(clock::now());
    let stored = storage::keys(KEY);
    if stored.len() > MOST_KEPT {
        stored.iter().filter(|key| !keys.contains(key)).for_each(|key| storage::remove(key));
    }

    let keys = StoredValue::new(keys);
    let save = move || {
        let feed = state.feed.read_untracked();
        for (source, key) in feed
            .sources()
            .iter()
            .zip(keys.read_value().iter())
            .filter(|(it, _)| it.heard().is_some())
        {
            if let Ok(json) = serde_json::to_string(&source.remember(clock::now())) {
                storage::set(key, &json);
            }
        }
    };
    keep(Interval::new(SAVE_EVERY_MS, save));
    listen(&window(), "pagehide", move |_| save());
    listen(&document(), "visibilitychange", move |_| save());
    on_cleanup(save);
}
