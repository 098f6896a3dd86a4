//! The board's sources, and adding one.

use islewatch_app::{Command, SourceModel, SourcesModel, text};
use leptos::prelude::*;

use super::fields::on_submit;
use crate::runtime::command;

#[component]
pub fn SourcesCard(model: Memo<SourcesModel>) -> impl IntoView {
    let poll_seconds = Memo::new(move |_| model.read().poll_seconds.map(|it| it.to_string()));
    let set_poll_seconds = |event| command(Command::SetPollSeconds(event_target_value(&event)));
    view! {
        <section class="card form">
            <h2>{text!(nav_sources)}</h2>
            <ol class="sources">{move || model.read().sources.iter().map(source).collect_view()}</ol>
            <p class="hint" hidden=move || model.read().whose.is_empty()>
                <span>{move || model.read().whose}</span>" "
                <button class="link" hidden=move || !model.read().can_save on:click=|_| command(Command::SaveSourcesAsMine)>
                    {text!(sources_save)}
                </button>
            </p>
            <label hidden=move || poll_seconds.read().is_none()>
                {text!(sources_poll_seconds)}
                <input type="number" min="1" prop:value=move || poll_seconds.get().unwrap_or_default() on:change=set_poll_seconds />
            </label>
            <AddSource model />
        </section>
    }
}

fn source(source: &SourceModel) -> impl IntoView + use<> {
    let url = source.name.clone();
    let label = text!(sources_remove_named, url);
    view! {
        <li>
            <code>{source.name.clone()}</code>
            <button aria-label=label hidden=!source.can_remove on:click=move |_| command(Command::RemoveSource(url.clone()))>
                {text!(sources_remove)}
            </button>
            <p>{source.condition.clone()}</p>
            <p class="problem" hidden=source.problem.is_empty()>{source.problem.clone()}</p>
            <details><summary>{text!(sources_last_text)}</summary><pre tabindex="0">{source.last_text.clone()}</pre></details>
        </li>
    }
}

#[component]
fn AddSource(model: Memo<SourcesModel>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let add = move |event| {
        on_submit(typed, Command::AddSource)(event);
        typed.set(String::new());
    };
    let try_it = move |_| command(Command::TrySource(typed.get_untracked()));
    view! {
        <form on:submit=add>
            <label>
                {text!(sources_address)}
                <input type="text" inputmode="url" required placeholder="https://example.org/dump" spellcheck="false" autocapitalize="off" bind:value=typed />
            </label>
            <div class="actions">
                <button class="primary" type="submit">{text!(sources_add)}</button>
                <button type="button" disabled=move || typed.read().trim().is_empty() on:click=try_it>{text!(sources_try)}</button>
            </div>
            <p role="status">{move || model.read().trial.clone()}</p>
            <p class="hint">{text!(sources_hint)}</p>
        </form>
    }
}
