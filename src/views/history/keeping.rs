//! Says where the history is kept, and offers to delete it if that is here.

use islewatch_app::history::JournalChoice;
use islewatch_app::text;
use leptos::prelude::*;

use crate::drivers::history::{HistoryModel, Persistence};

#[component]
pub fn Keeping(model: HistoryModel) -> impl IntoView {
    let is_in_browser =
        move || model.choice.read().as_ref().is_some_and(JournalChoice::is_in_browser);
    let awaits_click = move || model.persistence() == Persistence::AwaitsClick;
    let may_be_evicted = move || awaits_click() || model.persistence() == Persistence::Refused;
    let delete = move |_| {
        let question = model.choice.get_untracked().map(|choice| choice.deletion_question());
        if question.is_some_and(|question| window().confirm_with_message(&question) == Ok(true)) {
            model.delete();
        }
    };
    view! {
        <p class="hint">
            {move || model.choice.read().as_ref().map(JournalChoice::where_it_is_kept)}" "
            <Show when=is_in_browser>
                <Show when=may_be_evicted>{text!(history_may_be_evicted)}" "</Show>
                <Show when=awaits_click>
                    <button class="link" on:click=move |_| model.ask_for_persistence()>{text!(history_ask_to_keep)}</button>" · "
                </Show>
                <button class="link" on:click=delete>{text!(history_delete)}</button>
            </Show>
        </p>
    }
}
