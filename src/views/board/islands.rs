//! Every island, by group, with the silent ones folded away.

use std::time::Duration;

use islewatch_core::words::counted;
use islewatch_core::{Board, Freshness, Section, Selection, Tile, Totals};
use leptos::prelude::*;

use super::tile::{longest_name, tile};
use crate::browser;
use crate::state::{Picture, State};
use crate::views::steady::{self, Place, Steady};

/// Boards up to this size keep every tile in the page, so that the browser's find works. Larger ones have pages.
const PAGE: usize = 400;

/// The pointer is over the tiles most of the time, so they are held only while it moves.
const POINTER_PATIENCE: Duration = Duration::from_secs(2);

#[component]
pub fn Islands() -> impl IntoView {
    let state = State::current();
    let element = NodeRef::new();
    let mut steady = Steady::new(steady::held(element, POINTER_PATIENCE));
    let groups = move || {
        let (picture, selection) = (state.shown(), state.selection.read());
        // Until a source has had its say, no island is known to be silent.
        let nothing = Board::default();
        let board =
            if picture.freshness == Freshness::Connecting { &nothing } else { &picture.board };
        let wanted = state.address.read().number("page").unwrap_or(1) as usize;
        let page = steady.arrange(&picture, || Page::of(board, &selection, wanted));
        let groups = page.parts.iter().map(|part| group(part, &picture, &selection)).collect_view();
        let is_empty = page.parts.is_empty() && !board.tiles.is_empty();
        (
            pager(state, page),
            groups,
            view! { <p class="empty">{if is_empty { "No island matches." } else { "" }}</p> },
        )
    };
    let open_panel = move |event: web_sys::MouseEvent| {
        if let Some(name) =
            browser::closest(&event, "[data-island]").and_then(|it| it.get_attribute("data-island"))
        {
            state.go(&|address| address.set("island", &name));
        }
    };
    view! { <div class="islands" node_ref=element on:click=open_panel>{groups}</div> }
}

/// The tiles on show.
struct Page {
    parts: Vec<Part>,
    number: usize,
    last: usize,
}

/// One group's tiles on a page.
struct Part {
    section: Section,
    open: Vec<Place>,
    folded: Vec<Place>,
}

impl Page {
    fn of(board: &Board, selection: &Selection, wanted: usize) -> Self {
        let is_folded = |&index: &usize| {
            let tile = &board.tiles[index];
            tile.report.is_none() && !selection.is_narrowed() && !selection.is_pinned(tile)
        };
        // Silent islands come last, so that the first pages of a large board are the useful ones.
        let (mut order, mut silent) = (Vec::new(), Vec::new());
        for (number, section) in board.sections.iter().enumerate() {
            for index in selection.arrange(board, section.tiles.clone()) {
                if is_folded(&index) { &mut silent } else { &mut order }.push((number, index));
            }
        }
        order.append(&mut silent);

        let last = order.len().div_ceil(PAGE).max(1);
        let number = wanted.clamp(1, last);
        let part = |section: &Section| Part {
            section: section.clone(),
            open: Vec::new(),
            folded: Vec::new(),
        };
        let mut parts: Vec<Part> = board.sections.iter().map(part).collect();
        for &(section, index) in order.iter().skip((number - 1) * PAGE).take(PAGE) {
            let Part { open, folded, .. } = &mut parts[section];
            if is_folded(&index) { folded } else { open }.push(Place::of(board, index));
        }
        parts.retain(|part| part.open.len() + part.folded.len() > 0);
        let (mut parts, unheard): (Vec<Part>, _) =
            parts.into_iter().partition(|it| !it.open.is_empty());
        parts.extend(unheard);
        Self { parts, number, last }
    }
}

fn group(part: &Part, picture: &Picture, selection: &Selection) -> impl IntoView + use<> {
    let board = &picture.board;
    let tiles = |places: &[Place]| {
        let tiles: Vec<Tile> = places.iter().map(|place| place.tile(board)).collect();
        view! {
            <div class="tiles" style:--name=longest_name(&mut tiles.iter()).to_string()>
                {tiles.iter().map(|it| tile(it, selection.is_pinned(it), picture.at)).collect_view()}
            </div>
        }
    };
    let section = board.sections.iter().find(|it| it.name == part.section.name);
    let totals = Totals::of(section.map_or(&[], |it| &board.tiles[it.tiles.clone()]));
    view! {
        <section class="group">
            <h2>{part.section.heading.clone()}<small>{subtotal(totals)}</small></h2>
            {tiles(&part.open)}
            <details class:absent=part.folded.is_empty()>
                <summary>{format!("{} without a report", part.folded.len())}</summary>
                {tiles(&part.folded)}
            </details>
        </section>
    }
}

pub fn subtotal(totals: Totals) -> String {
    let mentors = if totals.knows_mentors() {
        counted(totals.mentors, "mentor")
    } else {
        "mentors unknown".into()
    };
    match totals.reporting {
        0 if totals.stale > 0 => "out of date".into(),
        0 => "no reports".into(),
        _ => format!("{} · {mentors}", counted(totals.residents, "resident")),
    }
}

fn pager(state: State, page: &Page) -> Option<impl IntoView + use<>> {
    let link = |number: usize| {
        (1..=page.last).contains(&number).then(|| state.link("page", &number.to_string()))
    };
    (page.last > 1).then(|| {
        view! {
            <nav class="pager" aria-label="Pages">
                <a class="button" href=link(page.number - 1)>"Previous"</a>
                {format!("Page {} of {}", page.number, page.last)}
                <a class="button" href=link(page.number + 1)>"Next"</a>
            </nav>
        }
    })
}
