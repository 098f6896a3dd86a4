use std::time::Duration;

use futures::StreamExt;
use islewatch_core::wire::{self, Message, ReadError, mail};
use islewatch_core::words::counted;
use leptos::prelude::*;

use super::list::edit_sources;
use crate::browser::clock;
use crate::feed::connection::{self, Answer, Failure};
use crate::state::State;

/// How long a trial waits for a stream's first message.
const FIRST_MESSAGE: Duration = Duration::from_secs(10);

#[component]
pub fn AddSource() -> impl IntoView {
    let state = State::current();
    let (typed, outcome) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let url = move || with_scheme(typed.read_untracked().trim());
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let url = url();
        edit_sources(state, &|urls| urls.extend((!urls.contains(&url)).then(|| url.clone())));
        typed.set(String::new());
        outcome.set(String::new());
    };
    let try_it = move |_| {
        outcome.set("Trying…".into());
        let (url, layout) = (url(), state.feed.read_untracked().layout().clone());
        leptos::task::spawn_local(async move {
            outcome.try_set(match first_text(&url).await {
                Ok(Some(text)) => describe(wire::read(&mail::unwrap(&text), &layout)),
                Ok(None) => {
                    "It is a stream, and has said nothing in 10 s. It may speak only on a change."
                        .into()
                }
                Err(failure) => format!("It failed: {failure}."),
            });
        });
    };
    view! {
        <form on:submit=add>
            <label>
                "Address of a feed"
                <input type="text" inputmode="url" required placeholder="https://example.org/dump" spellcheck="false" autocapitalize="off" bind:value=typed />
            </label>
            <div class="actions">
                <button class="primary" type="submit">"Add"</button>
                <button type="button" disabled=move || typed.read().trim().is_empty() on:click=try_it>"Try"</button>
            </div>
            <p role="status">{outcome}</p>
            <p class="hint">"A dump to poll, an event stream or a WebSocket. List split collectors in the order of their sections."</p>
        </form>
    }
}

/// People leave the scheme off, and `example.org/dump` would then be a path on this site.
pub(super) fn with_scheme(typed: &str) -> String {
    let host = typed.split_once('/').map_or(typed, |(host, _)| host);
    let is_host = !typed.contains("://")
        && !host.starts_with('.')
        && (host.contains(':') || host.contains('.') && host != typed);
    let scheme = window().location().protocol().ok().filter(|it| it == "http:");
    if is_host {
        format!("{}//{typed}", scheme.as_deref().unwrap_or("https:"))
    } else {
        typed.into()
    }
}

async fn first_text(url: &str) -> Result<Option<String>, Failure> {
    match connection::open(url).await? {
        Answer::Body(text) => Ok(Some(text)),
        Answer::Stream(mut messages) => clock::within(FIRST_MESSAGE, messages.next())
            .await
            .map(|it| it.unwrap_or(Err(Failure::Closed)))
            .transpose(),
    }
}

fn describe(message: Result<Message, ReadError>) -> String {
    match message {
        Ok(Message::Dump(reading)) => {
            let notices: String =
                reading.notices.iter().map(|notice| format!(" Note: {notice}.")).collect();
            let residents = counted(reading.dump.residents(), "resident");
            let advice = if notices.is_empty() {
                ""
            } else {
                " If it is for other islands, load their layout."
            };
            format!("It works: a dump with {residents}.{advice}{notices}")
        }
        Ok(Message::Reports(reports)) => {
            format!("It works: {}.", counted(reports.len() as u32, "sensor report"))
        }
        Ok(Message::Snapshot(snapshot)) => format!(
            "It works: an Islewatch server with {}.",
            counted(snapshot.islands.len() as u32, "island")
        ),
        Ok(Message::Query(_)) => "It answers with a relay's query, which holds no counts.".into(),
        Err(error) => format!("It answers, but: {error}."),
    }
}
