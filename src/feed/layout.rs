//! Finds the layout: the address's, the one the user loaded, the server's, or the built-in one.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Backoff, Layout, LayoutError};
use leptos::prelude::*;

use super::connection;
use crate::browser::{self, clock, spawn, storage, watch};
use crate::state::State;

/// How often a layout is fetched again, since a kiosk outlasts many edits.
const CHECK_EVERY: Duration = Duration::from_secs(300);

/// Where a layout comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    File(String),
    Url(String),
}

impl Origin {
    /// As [`adopt`] takes it.
    pub fn stored_form(&self) -> Option<&str> {
        match self {
            Self::BuiltIn => None,
            Self::File(it) | Self::Url(it) => Some(it),
        }
    }

    pub fn of(state: State) -> Self {
        let address = state.address.read();
        state.layout_stored.track();
        let own = storage::get(&state.storage_key("layout"));
        let served =
            || browser::meta("islewatch-layout").filter(|_| address.get("source").is_none());
        match (address.get("layout"), own) {
            (Some(url), _) => Self::Url(url.into()),
            // A CSV file has at least two lines, and an address has one.
            (None, Some(text)) if text.contains(['\n', '\r']) => Self::File(text),
            (None, own) => own.or_else(served).map_or(Self::BuiltIn, Self::Url),
        }
    }
}

pub(super) fn follow(state: State) {
    let origin = Memo::new(move |_| Origin::of(state));
    watch(move || {
        let shown = match origin.get() {
            Origin::BuiltIn => show(state, Layout::BUILT_IN_CSV),
            Origin::File(text) => show(state, &text),
            Origin::Url(url) => {
                spawn(fetch(state, url));
                Ok(())
            }
        };
        state.layout_problem.set(shown.err().map(|error| error.to_string()));
    });
}

/// Makes a CSV text, or the address of one, the user's own layout. `None` goes back to the default.
pub fn adopt(state: State, own: Option<&str>) {
    let key = state.storage_key("layout");
    match own {
        Some(own) => storage::set(&key, own),
        None => storage::remove(&key),
    }
    state.layout_stored.notify();
    state.amend(&|address| address.set("layout", ""));
}

fn show(state: State, text: &str) -> Result<(), LayoutError> {
    let layout = Layout::from_csv(text)?;
    if state.layout.read_untracked().as_deref() != Some(&layout) {
        state.layout.set(Some(Arc::new(layout)));
    }
    state.layout_text.set_value(text.into());
    Ok(())
}

/// Tries until it has the layout. Another layout would put counts on the wrong islands, so only its own last copy stands in.
async fn fetch(state: State, url: String) {
    let copy = format!("layout-copy:{}", connection::absolute(&url));
    if storage::get(&copy).is_none_or(|text| show(state, &text).is_err()) {
        state.layout.set(None);
    }
    let mut backoff = Backoff::BROWSER;
    loop {
        let problem = match connection::fetch(&url).await.map(|text| (show(state, &text), text)) {
            Ok((Ok(()), text)) => {
                storage::set(&copy, &text);
                state.layout_problem.set(None);
                backoff.reset();
                clock::sleep(CHECK_EVERY).await;
                continue;
            }
            Ok((Err(error), _)) => Some(error.to_string()),
            // The copy stands in, and the sources say whether the outage matters.
            Err(failure) if failure.is_outage() && state.layout.read_untracked().is_some() => None,
            Err(failure) => Some(failure.to_string()),
        };
        state
            .layout_problem
            .set(problem.map(|why| format!("The layout at {url} was not loaded: {why}.")));
        clock::sleep(backoff.fail(None, js_sys::Math::random())).await;
    }
}
