//! A glance for a mentor in the viewer: totals, freshness and where to go.

use leptos::prelude::*;

use super::board::ranking::Ranking;
use super::board::totals::Totals;
use super::notices::Notices;
use super::status::Status;
use crate::browser::screen;
use crate::state::State;

/// A row's height in `style/screens.css`, with its gap.
const ROW_PX: u32 = 48;

#[component]
pub fn HudView() -> impl IntoView {
    let state = State::current();
    let room = NodeRef::new();
    let size = screen::size_of(room);
    view! {
        <div class="screen hud">
            <header>
                <h1>{move || super::title(state)}</h1>
                <Status />
            </header>
            <Totals />
            <div class="room" node_ref=room>
                <Ranking rows=Signal::derive(move || (size.get().1 / ROW_PX).max(1) as usize) />
            </div>
            <Notices />
        </div>
    }
}
