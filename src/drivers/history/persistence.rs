//! Asks the browser not to evict history.

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

use crate::platform;

/// Whether the browser has promised to keep this site's storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Persistence {
    #[default]
    NotAsked,
    Asked,
    /// Asking would show a prompt, so it waits for a click.
    AwaitsClick,
    Granted,
    Refused,
}

impl Persistence {
    /// Asks once in a visit. Chromium and Safari decide by themselves, and only Firefox asks the user.
    pub(super) fn ask_quietly(outcome: RwSignal<Self>) {
        if outcome.get_untracked() != Self::NotAsked {
            return;
        }
        let would_prompt =
            window().navigator().user_agent().is_ok_and(|it| it.contains("Firefox/"));
        if would_prompt {
            Self::find_out(outcome, StorageManager::persisted, Self::AwaitsClick);
        } else {
            Self::ask(outcome);
        }
    }

    pub(super) fn ask(outcome: RwSignal<Self>) {
        Self::find_out(outcome, StorageManager::persist, Self::Refused);
    }

    fn find_out(
        outcome: RwSignal<Self>,
        question: fn(&StorageManager) -> Result<Promise, JsValue>,
        if_not: Self,
    ) {
        let navigator = window().navigator();
        // Only https and localhost have it.
        if !platform::has(&navigator, "storage") {
            return outcome.set(Self::Refused);
        }
        outcome.set(Self::Asked);
        let answer = async move { JsFuture::from(question(&navigator.storage())?).await };
        spawn_local(async move {
            let is_granted = answer.await.is_ok_and(|answer| answer.is_truthy());
            outcome.set(if is_granted { Self::Granted } else { if_not });
        });
    }
}
