use leptos::prelude::*;

use super::status::{Clock, Status};
use crate::state::{Input, State, View};

const PAGES: [(View, &str, &str); 5] = [
    (View::Board, "", "Board"),
    (View::History, "history", "History"),
    (View::Network, "network", "Network"),
    (View::Alerts, "alerts", "Alerts"),
    (View::Sources, "sources", "Sources"),
];

#[component]
pub fn Header() -> impl IntoView {
    let state = State::current();
    let link = move |(page, value, label): (View, &'static str, &'static str)| {
        let current = move || (state.view.get() == page).then_some("page");
        view! { <a href=move || state.link("view", value) aria-current=current>{label}</a> }
    };
    view! {
        <header class="top">
            <h1>"Islewatch"</h1>
            <nav aria-label="Views">{PAGES.into_iter().map(link).collect_view()}</nav>
            <Status />
            <Clock />
            {move || label(state)}
        </header>
    }
}

/// Says that the numbers are simulated or pasted, and offers the way to real ones.
fn label(state: State) -> Option<impl IntoView> {
    let (words, action) = match *state.input.read() {
        Input::Demo => {
            ("This is a simulated network: none of these numbers is real.", "Use real counts")
        }
        Input::Brought => {
            ("This is a snapshot of what you loaded. It will not update.", "Close it")
        }
        _ => return None,
    };
    let leave = move |_| match state.input.get_untracked() {
        Input::Brought => state.brought.set(None),
        _ => state.go(&|address| {
            address.set("demo", "");
            address.set("view", "sources");
        }),
    };
    Some(
        view! { <p class="label">{words}" "<button class="link" on:click=leave>{action}</button></p> },
    )
}
