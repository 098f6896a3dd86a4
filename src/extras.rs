//! What only the full build carries. Nothing else may name these parts, or the live board would load them too.

use std::borrow::Cow;

use leptos::prelude::*;

use crate::browser::styles;
use crate::demo::Demo;
use crate::state::{State, View};
use crate::{alerts, views};

pub struct Extras {
    /// Sets up what the other parts share.
    pub(crate) provide: fn(State),
    pub(crate) view: fn(View) -> AnyView,
    /// Feeds the state from the simulation until the current owner is cleaned up.
    pub(crate) run_demo: fn(),
    pub(crate) run_alerts: fn(State),
    pub(crate) unwrap_mail: fn(&str) -> Cow<'_, str>,
}

pub static EXTRAS: Extras = Extras {
    provide,
    view,
    run_demo: || Demo::current().drive(),
    run_alerts: alerts::follow_the_board,
    unwrap_mail: islewatch_core::wire::mail::unwrap,
};

const STYLES: [&str; 13] = [
    include_str!("../style/forms.css"),
    include_str!("../style/canvas.css"),
    include_str!("../style/history/view.css"),
    include_str!("../style/history/chart.css"),
    include_str!("../style/history/coverage.css"),
    include_str!("../style/history/tables.css"),
    include_str!("../style/history/past.css"),
    include_str!("../style/network/view.css"),
    include_str!("../style/network/controls.css"),
    include_str!("../style/network/stages.css"),
    include_str!("../style/network/pictures.css"),
    include_str!("../style/network/wires.css"),
    include_str!("../style/network/panels.css"),
];

fn provide(state: State) {
    _ = styles::add(&STYLES.concat());
    Demo::provide(state);
}

fn view(view: View) -> AnyView {
    match view {
        View::History => views::history::HistoryView().into_any(),
        View::Network => views::network::NetworkView().into_any(),
        View::Alerts => views::alerts::AlertsView().into_any(),
        _ => views::sources::SourcesView().into_any(),
    }
}
