//! Alerts, and problems with the input, each with its cause.

use islewatch_core::Freshness;
use islewatch_core::words::counted;
use leptos::prelude::*;

use crate::state::{Input, State};

#[component]
pub fn Notices() -> impl IntoView {
    let state = State::current();
    // Compared before they are drawn, so that a screen reader hears each once.
    let problems = Memo::new(move |_| problems(state));
    let notice = |text: String| view! { <p role="alert">{text}</p> };
    let dismiss = move || {
        let forget = move |_| state.refusal.set(None);
        state.refusal.read().is_some().then(|| view! { <button on:click=forget>"Dismiss"</button> })
    };
    view! {
        <aside class="notices" aria-label="Notices" tabindex=move || (!problems.read().is_empty()).then_some("0")>
            <p class="waiting" role="status">{move || waiting(&state.alerts.read())}</p>
            {move || problems.get().into_iter().map(notice).collect_view()}
            {dismiss}
        </aside>
    }
}

/// A phone shows no notification and no tab title, so an alert stays in the page too.
fn waiting(islands: &[String]) -> String {
    const NAMED: usize = 2;
    match islands.split_at(islands.len().min(NAMED)) {
        ([], _) => String::new(),
        (named, []) => format!("Waiting for a mentor: {}", named.join(" · ")),
        (named, more) => {
            format!("Waiting for a mentor: {} and {} more", named.join(" · "), more.len())
        }
    }
}

fn problems(state: State) -> Vec<String> {
    let (picture, feed, input) = (state.picture.read(), state.feed.read(), state.input.read());
    let mut problems: Vec<String> =
        state.refusal.get().into_iter().chain(state.layout_problem.get()).collect();
    for (index, source) in feed.sources().iter().enumerate() {
        let name = match &*input {
            Input::Sources(sources) if sources.urls.len() > 1 => format!("Source {}", index + 1),
            Input::Fragment => "The dump in the address".into(),
            _ => "The source".into(),
        };
        problems.extend(source.failure().map(|why| format!("{name} failed: {why}.")));
        let from = if feed.sources().len() > 1 { format!("{name}: ") } else { String::new() };
        problems.extend(
            source
                .notices()
                .iter()
                .map(|notice| format!("{from}{}.", capitalised(&notice.to_string()))),
        );
    }
    if picture.freshness == Freshness::Stale && feed.answers(picture.at) {
        problems.push(
            "The source answers, but with nothing new. Its collector or its sensors may be down."
                .into(),
        );
    } else if picture.freshness == Freshness::Live
        && feed.sources().iter().any(|it| it.failure().is_some())
        && picture.totals.stale > 0
    {
        problems.push(format!(
            "Out of date, and left out of the totals: {}.",
            counted(picture.totals.stale, "island")
        ));
    }
    if picture.board.sections.is_empty() && !picture.whole.sections.is_empty() {
        problems.push("The address asks for a group that this layout does not have.".into());
    }
    problems
}

fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
