//! The board: the totals, where to go next, and every island.

pub mod islands;
mod panel;
pub mod ranking;
pub mod tile;
mod toolbar;
pub mod totals;

use islewatch_core::history::Subject;
use leptos::prelude::*;

use super::history::trend;
use crate::state::{Input, Listed, Standing, State};

const RANKED: usize = 10;

#[component]
pub fn BoardView() -> impl IntoView {
    let state = State::current();
    let awaits_reports = move || {
        let is_our_server =
            matches!(&*state.input.read(), Input::Sources(it) if it.listed == Listed::ByServer);
        is_our_server && state.standing() == Standing::Live && state.picture.read().newest.is_none()
    };
    let subject = Memo::new(move |_| match &state.picture.read().board.sections[..] {
        [group] => Subject::Group(group.name.clone()),
        _ => Subject::Everything,
    });

    view! {
        {move || awaits_reports().then(SetUp)}
        <div class="board" >
            <div class="summary">
                <totals::Totals />
                {trend(subject.into())}
            </div>
            <ranking::Ranking rows=Signal::stored(RANKED) />
            <div class="all">
                <toolbar::Toolbar />
                <islands::Islands />
            </div>
        </div>
        <panel::Panel />
    }
}

/// What a new server's page shows until its first report.
#[component]
fn SetUp() -> impl IntoView {
    view! { <section class="card set-up" inner_html=include_str!("set-up.html")></section> }
}
