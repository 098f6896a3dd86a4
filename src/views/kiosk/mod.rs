//! A screen that nobody touches: it fills any size, never scrolls, and rotates what does not fit.

mod fit;

use fit::Fit;
use gloo_timers::callback::Interval;
use islewatch_core::{Selection, Show, Totals as Sums};
use leptos::prelude::*;

use super::board::islands::subtotal;
use super::board::ranking::Ranking;
use super::board::tile::{longest_name, tile};
use super::board::totals::Totals;
use super::notices::Notices;
use super::status::{Clock, Status};
use crate::browser::{keep, listen, screen, watch};
use crate::state::State;

const DEFAULT_ROTATION_SECS: u32 = 15;
const RANKED: usize = 6;
/// More groups than this have no room for subtotals.
const SUBTOTALS: usize = 4;

#[component]
pub fn KioskView() -> impl IntoView {
    let state = State::current();
    screen::stay_awake();
    for gesture in ["click", "keyup"] {
        listen(&document(), gesture, |_| screen::fill());
    }
    view! {
        <div class="screen kiosk">
            <header>
                <h1>{move || super::title(state)}</h1>
                <Status />
                <Clock />
            </header>
            <Totals />
            <Ranking rows=Signal::stored(RANKED) />
            <Wall />
            <Notices />
        </div>
    }
}

/// The occupied islands, as large as they can be.
#[component]
fn Wall() -> impl IntoView {
    let state = State::current();
    let room = NodeRef::new();
    let size = screen::size_of(room);
    let turns = RwSignal::new(0_usize);
    watch(move || {
        let seconds =
            state.address.read().number("rotate").unwrap_or(DEFAULT_ROTATION_SECS).clamp(1, 3600);
        keep(Interval::new(seconds * 1000, move || *turns.write() += 1));
    });

    let caption = RwSignal::new(None::<String>);
    let tiles = move || {
        let picture = state.shown();
        let board = &picture.board;
        let occupied = Selection { show: Show::Occupied, ..Selection::default() }
            .filter(board, 0..board.tiles.len());
        let name = longest_name(&mut occupied.iter().map(|&it| &board.tiles[it]));
        let fit = Fit::of(occupied.len(), name, size.get());
        let page = turns.get() % fit.pages;
        caption.set((fit.pages > 1).then(|| format!("Page {} of {}", page + 1, fit.pages)));
        let shown = occupied.iter().skip(page * fit.per_page).take(fit.per_page);
        view! {
            <div class="tiles" style:--columns=fit.columns.to_string() style:--height=format!("{}px", fit.tile_height)>
                {shown.map(|&it| tile(&board.tiles[it], false, picture.at)).collect_view()}
            </div>
        }
    };
    let groups = move || {
        let picture = state.shown();
        let sections =
            picture.board.sections.iter().filter(|_| picture.board.sections.len() <= SUBTOTALS);
        let lines = sections.map(|it| {
            format!(
                "{}: {}",
                it.heading,
                subtotal(Sums::of(&picture.board.tiles[it.tiles.clone()]))
            )
        });
        lines.chain(caption.get()).map(|line| view! { <span>{line}</span> }).collect_view()
    };
    view! {
        <section class="wall" aria-label="Occupied islands">
            <p class="subtotals">{groups}</p>
            <div class="room" node_ref=room>{tiles}</div>
        </section>
    }
}
