use leptos::prelude::*;

use super::question::Question;
use crate::history::Store;
use crate::state::{Input, State};

/// Says where the history is kept, and offers to delete it if that is here.
#[component]
pub fn Keeping(question: Memo<Question>) -> impl IntoView {
    let state = State::current();
    let journal = move || question.read().journal(state);
    let delete = move |_| {
        let sure = || {
            window().confirm_with_message("Delete this source's history from this browser?")
                == Ok(true)
        };
        if let Some(journal) = untrack(journal).filter(|_| sure()) {
            leptos::task::spawn_local(async move {
                journal.clear().await;
                state.history.changed();
            });
        }
    };
    let kept = move || match journal().map(|journal| matches!(journal.store, Store::Server(_))) {
        _ if *state.input.read() == Input::Demo => (
            "This history is simulated, and is not stored. Single islands go back nine days.",
            false,
        ),
        Some(true) => (
            "The server records this history: every change for a week, and hourly figures for a year.",
            false,
        ),
        _ => (
            "This browser records while the page is open: every change for a week, and hourly figures for a year.",
            true,
        ),
    };
    view! {
        <p class="hint">
            {move || kept().0}" "
            <button class="link" class:absent=move || !kept().1 on:click=delete>"Delete this history"</button>
        </p>
    }
}
