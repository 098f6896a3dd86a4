//! Draws the state. A view computes no rule: those are core's.

pub mod alerts;
pub mod board;
mod header;
pub mod history;
mod hud;
mod kiosk;
pub mod network;
mod notices;
pub mod sources;
mod status;
mod steady;

use leptos::prelude::*;

use crate::browser::{self, set_attribute, watch};
use crate::state::{Standing, State, View};

#[component]
pub fn Page() -> impl IntoView {
    let state = State::current();
    mark_document(state);
    // The frame stays while the views within it change, so that the focus does too.
    let is_unattended = Memo::new(move |_| state.view.get().is_unattended());
    let content = move || match (state.view.get(), state.extras) {
        (View::Board, _) => board::BoardView().into_any(),
        (View::Kiosk, _) => kiosk::KioskView().into_any(),
        (View::Hud, _) => hud::HudView().into_any(),
        (view, Some(extras)) => (extras.view)(view),
        (_, None) => {
            state.hand_over(None);
            view! { <p class="empty">"Loading…"</p> }.into_any()
        }
    };
    view! {
        {move || (!is_unattended.get()).then(header::Header)}
        <main id="main">{content}</main>
        {move || (!is_unattended.get()).then(notices::Notices)}
    }
}

/// Keeps the hooks on `<body>`, the theme and the tab's title true.
fn mark_document(state: State) {
    watch(move || set_attribute(&browser::body(), "data-feed", Some(state.standing().as_str())));
    watch(move || {
        let Some(page) = document().document_element() else { return };
        let address = state.address.read();
        set_attribute(&page, "data-view", address.get("view"));
        set_attribute(&page, "data-theme", address.get("theme"));
        set_attribute(&page, "data-transparent", address.get("transparent"));
    });
    watch(move || {
        let mark = match (state.standing(), state.alerts.read().len()) {
            (Standing::Stale, _) => "Not live · ".into(),
            (Standing::Demo, _) => "Simulated · ".into(),
            (_, 0) => String::new(),
            (_, islands) => format!("({islands}) "),
        };
        let title = mark + &title(state);
        if document().title() != title {
            document().set_title(&title);
        }
    });
}

fn title(state: State) -> String {
    state
        .address
        .read()
        .get("title")
        .filter(|title| !title.is_empty())
        .unwrap_or("Islewatch")
        .into()
}
