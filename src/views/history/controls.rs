use islewatch_core::history::{MAX_TRACKED_GROUPS, MAX_TRACKED_ISLANDS, Subject};
use leptos::prelude::*;

use super::Shown;
use super::question::{Question, RANGES, go_to, subject_value};
use crate::state::State;

/// An option's value and label.
type Choices = Vec<(String, String)>;

#[component]
pub fn Controls(question: Memo<Question>, report: Shown) -> impl IntoView {
    let state = State::current();
    let range = move |(name, label, seconds): (&'static str, &'static str, i64)| {
        let choose = move |_| {
            state.go(&|address| {
                [("range", name), ("from", ""), ("to", "")]
                    .iter()
                    .for_each(|(name, value)| address.set(name, value))
            })
        };
        view! { <button aria-pressed=move || (report.read().range == Some(seconds)).to_string() on:click=choose>{label}</button> }
    };
    let page = move |direction: i64| {
        let span = report.read_untracked().span;
        go_to(state, span.shifted(direction * span.seconds()));
    };
    let sources = Memo::new(move |_| sources(state));
    let subjects = Memo::new(move |_| subjects(state, &question.read().subject));
    view! {
        <div class="controls">
            <Show when=move || { sources.read().len() > 1 }>
                <Choice label="Source" name="of-source" choices=sources />
            </Show>
            <Choice label="History of" name="of" choices=subjects />
            <div class="segments" role="group" aria-label="Range">{RANGES.map(range)}</div>
            <div class="segments">
                <button aria-label="Earlier" on:click=move |_| page(-1)>"‹"</button>
                <button aria-label="Later" disabled=move || report.read().range.is_some() on:click=move |_| page(1)>"›"</button>
            </div>
            <Switch label="Last week" name="compare" value="week" />
            <Switch label="Local time" name="zone" value="local" />
        </div>
    }
}

#[component]
fn Choice(label: &'static str, name: &'static str, choices: Memo<Choices>) -> impl IntoView {
    let state = State::current();
    let options = move || {
        let address = state.address.read();
        let chosen = address.get(name).unwrap_or_default();
        let option = |(value, label): (String, String)| view! { <option prop:selected={value == chosen} value=value.clone()>{label}</option> };
        choices.get().into_iter().map(option).collect_view()
    };
    let choose = move |event| state.go(&|address| address.set(name, &event_target_value(&event)));
    view! { <select aria-label=label on:change=choose>{options}</select> }
}

#[component]
fn Switch(label: &'static str, name: &'static str, value: &'static str) -> impl IntoView {
    let state = State::current();
    let is_on = move || state.address.read().get(name) == Some(value);
    let switch =
        move |event| state.go(&|address| address.toggle(name, value, event_target_checked(&event)));
    view! { <label><input type="checkbox" prop:checked=is_on on:change=switch />{label}</label> }
}

fn sources(state: State) -> Choices {
    let journals = state.history.journals();
    let each = journals
        .iter()
        .enumerate()
        .skip(1)
        .map(|(number, journal)| (number.to_string(), journal.source.clone()));
    [(String::new(), "All sources".into())].into_iter().chain(each).collect()
}

/// The board's groups and islands, and the chosen subject even if it has left the board.
fn subjects(state: State, chosen: &Subject) -> Choices {
    let board = &state.picture.get().whole;
    let choice = |subject: Subject, label: &str| (subject_value(&subject), label.to_owned());
    let groups = board
        .sections
        .iter()
        .take(MAX_TRACKED_GROUPS)
        .map(|it| choice(Subject::Group(it.name.clone()), &it.heading));
    let islands = board
        .tiles
        .iter()
        .take(MAX_TRACKED_ISLANDS)
        .map(|it| choice(Subject::Island(it.island.name.clone()), &it.island.name));
    let mut choices: Choices = [choice(Subject::Everything, "All islands")]
        .into_iter()
        .chain(groups)
        .chain(islands)
        .collect();
    let chosen = choice(chosen.clone(), chosen.name());
    if choices.iter().all(|(value, _)| *value != chosen.0) {
        choices.push(chosen);
    }
    choices
}
