//! The time slider: the board as it was.

use std::sync::Arc;

use islewatch_core::history::{HistoryQuery, MAX_TRACKED_ISLANDS, Resolution, second};
use islewatch_core::{Moment, Tile};
use leptos::prelude::*;

use super::Shown;
use super::question::Question;
use super::sheet::{Sheet, whole};
use crate::browser::{spawn, watch};
use crate::state::{Picture, State};
use crate::views::board::islands::Islands;
use crate::views::board::totals::Totals;

#[component]
pub fn Past(question: Memo<Question>, report: Shown) -> impl IntoView {
    let state = State::current();
    let chosen = RwSignal::new(None::<i64>);
    let at = Memo::new(move |_| chosen.get().filter(|at| report.read().span.contains(*at)));
    let caveat = show_past(state, question, at);
    let words =
        move |at| format!("{} {}", report.read().calendar.moment(at), report.read().calendar.name);
    let shown_at = move || state.past.read().as_ref().map(|past| second(past.at));
    // The bounds go in first, or the browser would hold the value to the old ones.
    let slider = NodeRef::<leptos::html::Input>::new();
    watch(move || {
        let (Some(slider), span) = (slider.get(), report.read().span) else { return };
        slider.set_min(&span.from.to_string());
        slider.set_max(&(span.to - 1).to_string());
        slider.set_step(&Resolution::of(span).step().to_string());
        slider.set_value(&at.get().unwrap_or(span.to).to_string());
    });
    let download = move |_| {
        if let Some(past) = state.past.get_untracked() {
            sheet(&past).download(
                &report.read_untracked().calendar.stamp(second(past.at)).replace(':', ""),
            );
        }
    };
    view! {
        <section class="card past" class:shown=move || shown_at().is_some()>
            <header><h2>"The board as it was"</h2></header>
            <input
                type="range"
                node_ref=slider
                aria-label="Time"
                aria-valuetext=move || at.get().map_or_else(|| "No time chosen".into(), words)
                on:input=move |event| chosen.set(event_target_value(&event).parse().ok())
            />
            <Show when=move || shown_at().is_some() fallback=|| view! { <p class="hint">"Move the slider to go back in time."</p> }>
                <header class="mark">
                    <p role="status"><b>"The past: "{move || shown_at().map(words)}</b>" "{caveat}</p>
                    <button aria-label="CSV of the past board" on:click=download>"CSV"</button>
                    <button on:click=move |_| chosen.set(None)>"Back to now"</button>
                </header>
                <Totals />
                <Islands />
            </Show>
        </section>
    }
}

/// Keeps the state's past at the chosen second, and returns what has to be said about it.
fn show_past(state: State, question: Memo<Question>, at: Memo<Option<i64>>) -> ReadSignal<String> {
    let (caveat, set_caveat) = signal(String::new());
    on_cleanup(move || _ = state.past.try_set(None));
    watch(move || {
        let question = question.get();
        let (Some(at), Some(journal)) = (at.get(), untrack(|| question.journal(state))) else {
            return state.past.set(None);
        };
        spawn(async move {
            let reply = journal.answer(&HistoryQuery::board_at(at)).await;
            set_caveat.set(match &reply {
                Err(fault) => fault.to_string(),
                Ok(reply) if reply.series.is_empty() => "Nothing was observed then.".into(),
                Ok(_) if state.picture.read_untracked().whole.tiles.len() > MAX_TRACKED_ISLANDS => {
                    let most = MAX_TRACKED_ISLANDS;
                    format!(
                        "Only the first {most} islands have a past, so these totals are too low."
                    )
                }
                Ok(reply) if reply.exceeds(HistoryQuery::board_at(at).span) => {
                    "These are that hour's averages, rounded.".into()
                }
                Ok(_) => "These counts are not live.".into(),
            });
            let board = reply.unwrap_or_default().board(
                at,
                &state.picture.get_untracked().whole,
                "No longer on the board",
            );
            state.past.set(Some(Arc::new(Picture::of_board(
                board,
                &[],
                Moment::from_millis(at * 1000),
            ))));
        });
    });
    caveat
}

fn sheet(past: &Picture) -> Sheet {
    let row = |tile: &Tile| {
        let (residents, mentors) =
            tile.count().map(|count| (count.residents, count.mentors)).unzip();
        vec![
            tile.island.group.clone(),
            tile.island.name.clone(),
            whole(residents),
            whole(mentors.flatten()),
        ]
    };
    let headings = ["Group", "Island", "Residents", "Mentors"].map(String::from).into();
    Sheet { name: "board", headings, rows: past.board.tiles.iter().map(row).collect() }
}
