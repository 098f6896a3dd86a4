use std::time::Duration;

use islewatch_core::links::{self, Surface};
use islewatch_core::words::counted;
use islewatch_core::{Freshness, Tile};
use leptos::prelude::*;

use super::tile::need_class;
use crate::state::{Picture, State, View};
use crate::views::steady::{self, Place, Steady};

/// An in-world browser may never report that the pointer has left.
const POINTER_PATIENCE: Duration = Duration::from_secs(20);

/// Longer names are set smaller, and may take two lines.
const SHORT_NAME: usize = 11;

/// "Go here next", as many `rows` of it as fit.
#[component]
pub fn Ranking(rows: Signal<usize>) -> impl IntoView {
    let state = State::current();
    let element = NodeRef::new();
    let held = steady::held(element, POINTER_PATIENCE);
    let mut steady = Steady::new(held);
    let list = move || {
        let picture = state.shown();
        let top = || {
            picture
                .ranking
                .iter()
                .take(rows.get())
                .map(|&it| Place::of(&picture.board, it))
                .collect::<Vec<_>>()
        };
        let places = steady.arrange(&picture, top);
        places.iter().map(|place| row(state, &place.tile(&picture.board))).collect_view()
    };
    let is_old = move || state.shown().freshness == Freshness::Stale;
    let note = move || match (state.shown().ranking.len(), held.get()) {
        (0, _) => String::new(),
        (_, true) => "order held".into(),
        (islands, false) => counted(islands as u32, "island"),
    };
    view! {
        <section class="ranking" class:old=is_old aria-labelledby="next">
            <h2 id="next">{move || if is_old() { "Last known need" } else { "Go here next" }}<small>{note}</small></h2>
            <div node_ref=element><ol>{list}</ol></div>
            <p class="empty">{move || why_empty(&state.shown())}</p>
        </section>
    }
}

fn row(state: State, tile: &Tile) -> impl IntoView + use<> {
    let name = &tile.island.name;
    let is_long = name.chars().count() > SHORT_NAME;
    let view = state.view.get_untracked();
    let teleport = links::teleport(&tile.island, surface(state)).filter(|_| view != View::Kiosk);
    let teleport = teleport.map(|link| view! { <a class="button" href=link aria-label=format!("Teleport to {name}")>"Teleport"</a> });
    let panel = (!view.is_unattended()).then(|| state.link("island", name));
    let reason = if tile.is_stale() { format!("was: {}", tile.reason()) } else { tile.reason() };
    view! {
        <li data-next=name.clone() >
            <b class=need_class(tile)>{tile.count().map(|count| count.residents.to_string())}<span class="unseen">" residents on"</span></b>
            <a href=panel class:long=is_long>{name.clone()}</a>
            <small>{reason}</small>
            {teleport}
        </li>
    }
}

fn why_empty(picture: &Picture) -> &'static str {
    match (picture.ranking.is_empty(), picture.freshness) {
        (false, _) => "",
        (_, Freshness::Connecting) => "Waiting for the first counts…",
        _ if picture.totals.reporting == 0 => "No island is reporting.",
        (_, Freshness::Stale) => "Nobody was waiting when the counts stopped.",
        (_, Freshness::Live) => "Nobody is waiting for a mentor.",
    }
}

/// Viewers name themselves in the user agent; `?links=` overrides that.
pub fn surface(state: State) -> Surface {
    let in_viewer = || {
        window()
            .navigator()
            .user_agent()
            .is_ok_and(|it| it.contains("SecondLife") || it.contains("Dullahan"))
    };
    match state.address.read().get("links") {
        Some("viewer") => Surface::Viewer,
        None if in_viewer() => Surface::Viewer,
        _ => Surface::Browser,
    }
}
