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
use crate::parts::{self, Draw, Requested};
use crate::state::{Standing, State, View};

#[component]
pub fn Page() -> impl IntoView {
    let state = State::current();
    mark_document(state);
    // The frame stays while the views within it change, so that the focus does too.
    let is_unattended = Memo::new(move |_| state.view.get().is_unattended());
    let content = move || match state.view.get() {
        View::Board => board::BoardView().into_any(),
        View::Kiosk => kiosk::KioskView().into_any(),
        View::Hud => hud::HudView().into_any(),
        View::History => on_demand(parts::request(parts::history)),
        View::Network => on_demand(parts::request(parts::network)),
        View::Sources => on_demand(parts::request(parts::sources)),
        View::Alerts => on_demand(parts::request(parts::alerts)),
    };
    view! {
        {move || (!is_unattended.get()).then(header::Header)}
        <main id="main">{content}</main>
        {move || (!is_unattended.get()).then(notices::Notices)}
    }
}

/// A view whose code is downloaded when it is first opened.
fn on_demand(part: Requested<Draw>) -> AnyView {
    let note = |text: &'static str| view! { <p class="empty" role="status">{text}</p> }.into_any();
    let content = move || match part.get() {
        Some(Ok(draw)) => untrack(draw),
        Some(Err(_)) => note("This view could not be downloaded. Trying again…"),
        None => note("Loading…"),
    };
    content.into_any()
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
