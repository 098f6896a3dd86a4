//! Keeps rows from moving under a finger, the pointer or the keyboard focus. Their numbers still change.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Board, Island, Moment, Tile};
use leptos::html::Div;
use leptos::prelude::*;

use crate::browser::{clock, listen, watch};
use crate::state::{Params, Picture, Standing, State};

/// An arrangement of rows that is kept for as long as someone is at it.
pub struct Steady<T> {
    state: State,
    held: ReadSignal<bool>,
    kept: Option<(Purpose, T)>,
}

/// What an arrangement was made for. When the user asks for something else, it is made anew at once.
#[derive(PartialEq)]
struct Purpose {
    address: Params,
    snapshot_at: Option<Moment>,
}

impl<T> Steady<T> {
    pub fn new(held: ReadSignal<bool>) -> Self {
        Self { state: State::current(), held, kept: None }
    }

    pub fn arrange(&mut self, picture: &Picture, arrange: impl FnOnce() -> T) -> &T {
        let stands_still = self.state.standing() == Standing::Snapshot
            || self.state.past.read().is_some()
            || picture.totals.reporting == 0;
        let purpose = Purpose {
            address: self.state.address.get(),
            snapshot_at: stands_still.then_some(picture.at),
        };
        let held = self.held.get();
        self.kept.take_if(|(kept_for, _)| !held || *kept_for != purpose);
        &self.kept.get_or_insert_with(|| (purpose, arrange())).1
    }
}

/// Whether someone is at `element`. A pointer that rests there for `patience` has been left behind.
pub fn held(element: NodeRef<Div>, patience: Duration) -> ReadSignal<bool> {
    let state = State::current();
    let (held, set_held) = signal(false);
    let pointer_until = StoredValue::new(Moment::default());
    let check = move || {
        let has_focus = element
            .get_untracked()
            .is_some_and(|it| matches!(it.query_selector(":focus-visible, :active"), Ok(Some(_))));
        let is_held = has_focus || clock::now() < pointer_until.get_value();
        if is_held != held.get_untracked() {
            set_held.set(is_held);
        }
    };
    watch(move || {
        let Some(element) = element.get() else { return };
        let leaving = Duration::from_secs(1);
        for (event, lasts) in [
            ("pointermove", patience),
            ("pointerdown", patience),
            ("pointerleave", leaving),
            ("focusin", leaving),
        ] {
            listen(&element, event, move |_| {
                pointer_until.set_value(clock::now() + lasts);
                check();
            });
        }
    });
    watch(move || {
        state.now.track();
        if held.get_untracked() {
            check();
        }
    });
    held
}

/// An island's place in an arrangement.
pub struct Place {
    index: usize,
    island: Arc<Island>,
}

impl Place {
    pub fn of(board: &Board, index: usize) -> Self {
        Self { index, island: Arc::clone(&board.tiles[index].island) }
    }

    /// The island's tile on a later board, where it may have moved or have no report any more.
    pub fn tile(&self, board: &Board) -> Tile {
        let is_mine = |tile: &&Tile| tile.island.name == self.island.name;
        let tile = board
            .tiles
            .get(self.index)
            .filter(is_mine)
            .or_else(|| board.tiles.iter().find(is_mine));
        tile.cloned().unwrap_or_else(|| Tile::new(&self.island, None, Moment::default()))
    }
}
