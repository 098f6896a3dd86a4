//! The sensors that someone should go and look at.

use std::collections::BTreeMap;

use islewatch_core::history::{By, DAY, HistoryQuery, Span, Subject, YEAR, second};
use islewatch_core::{Board, IslandId, Tile};
use leptos::prelude::*;
use web_sys::Element;

use super::calendar::Calendar;
use super::question::Question;
use super::sheet::Sheet;
use crate::browser::{spawn, watch};
use crate::history::Fault;
use crate::state::State;

const MOST_SHOWN: usize = 500;

/// The last second in which each island was observed.
type LastSeen = BTreeMap<IslandId, i64>;

#[component]
pub fn Sensors(question: Memo<Question>) -> impl IntoView {
    let state = State::current();
    let (open, last_seen) = (RwSignal::new(false), RwSignal::new(LastSeen::new()));
    let fault = RwSignal::new(None::<Fault>);
    // This reads a year of every island, so it waits until someone looks, and does not follow each save.
    watch(move || {
        state.input.track();
        let journals = untrack(|| state.history.journals());
        let Some(journal) = open.get().then(|| journals.into_iter().next()).flatten() else {
            return;
        };
        spawn(async move {
            let span = Span::before(second(crate::history::now(state)), YEAR).rounded_out(DAY);
            let reply = journal
                .answer(&HistoryQuery { subject: Subject::Everything, span, by: By::Island })
                .await;
            fault.set(reply.as_ref().err().copied());
            let reply = reply.unwrap_or_default();
            last_seen.set(
                reply
                    .by_id()
                    .into_iter()
                    .map(|(key, series)| (key.clone(), series.total().span.to))
                    .collect(),
            );
        });
    });
    let sheet = Memo::new(move |_| {
        let picture = state.picture.get();
        let calendar =
            Calendar::new(Span::before(second(picture.at), YEAR), question.read().local_time);
        sheet(&picture.whole, &last_seen.read(), &calendar)
    });
    let counts = move || {
        let totals = state.picture.read().whole.totals();
        format!("{} stale, {} silent", totals.stale, totals.silent)
    };
    let list = move || {
        view! {
            <p class="problem" role="status">{move || fault.get().map(|fault| fault.to_string())}</p>
            {move || sheet.get().table_or("Every sensor is reporting.", MOST_SHOWN)}
            <button aria-label="CSV of silent and stale sensors" on:click=move |_| sheet.read_untracked().download("now")>"CSV"</button>
        }
    };
    view! {
        <details class="card" on:toggle=move |event| open.set(event_target::<Element>(&event).has_attribute("open"))>
            <summary><h2>"Silent and stale sensors"<small>{counts}</small></h2></summary>
            {move || open.get().then(list)}
        </details>
    }
}

/// The most recently heard come first: they are the likeliest to be faults.
fn sheet(board: &Board, last_seen: &LastSeen, calendar: &Calendar) -> Sheet {
    let heard = |tile: &Tile| {
        tile.report
            .map(|it| second(it.confirmed_at))
            .or_else(|| last_seen.get(&tile.island.id).copied())
    };
    let mut tiles: Vec<_> = board
        .tiles
        .iter()
        .filter(|tile| tile.live().is_none())
        .map(|tile| (heard(tile), tile))
        .collect();
    tiles.sort_by_key(|(heard, _)| std::cmp::Reverse(*heard));
    let row = |(heard, tile): (Option<i64>, &Tile)| {
        let heard = heard.map(|second| calendar.stamp(second)).unwrap_or_default();
        vec![
            tile.island.name.clone(),
            tile.island.group.clone(),
            if tile.is_stale() { "stale" } else { "silent" }.into(),
            heard,
        ]
    };
    let headings = vec![
        "Island".into(),
        "Group".into(),
        "Sensor".into(),
        format!("Last heard ({})", calendar.name),
    ];
    Sheet { name: "silent and stale sensors", headings, rows: tiles.into_iter().map(row).collect() }
}
