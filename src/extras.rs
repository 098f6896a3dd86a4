//! What only the full build carries. Nothing else may name these parts, or the live board would load them too.

use std::borrow::Cow;

use leptos::prelude::*;

use crate::state::{State, View};
use crate::views;

pub struct Extras {
    pub(crate) view: fn(View) -> AnyView,
    /// Feeds the state from the simulation until the current owner is cleaned up.
    pub(crate) run_demo: fn(State),
    pub(crate) unwrap_mail: fn(&str) -> Cow<'_, str>,
}

pub static EXTRAS: Extras =
    Extras { view, run_demo, unwrap_mail: islewatch_core::wire::mail::unwrap };

fn view(view: View) -> AnyView {
    match view {
        View::History => views::history::HistoryView().into_any(),
        View::Alerts => views::alerts::AlertsView().into_any(),
        _ => views::sources::SourcesView().into_any(),
    }
}

fn run_demo(state: State) {
    crate::history::record_demo(state);
    let dump = include_str!("../crates/core/tests/fixtures/2008-09-01.txt");
    state.receive(0, dump, islewatch_core::Delivery::Streamed, state.now.get_untracked());
}
