//! Keeps rows from moving under a finger, the pointer or the keyboard focus. Their numbers still change.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Board, Island, Moment, Section, Tile};

use crate::{Attention, List};

/// However long somebody stays, the order catches up this often.
const LONGEST_HOLD: Duration = Duration::from_secs(10);

/// The order of each list, as it was last shown.
#[derive(Debug, Default)]
pub struct Holds {
    pub(super) ranking: Hold<Vec<Place>>,
    pub(super) tiles: Hold<Arrangement>,
}

/// An arrangement that is kept for a few seconds after somebody was at it.
#[derive(Debug, Default)]
pub(crate) struct Hold<T> {
    /// When the hold began, and when it ends.
    period: Option<(Moment, Moment)>,
    kept: Option<T>,
}

/// Which tiles are on a page, and where.
#[derive(Debug, Default)]
pub(crate) struct Arrangement {
    /// Each group with its tiles, and its folded ones.
    pub(super) groups: Vec<(Section, Vec<Place>, Vec<Place>)>,
    pub(super) page: usize,
    pub(super) last_page: usize,
}

/// An island's place in an arrangement.
#[derive(Clone, Debug)]
pub(super) struct Place {
    index: usize,
    island: Arc<Island>,
}

impl Holds {
    /// Returns whether a hold has begun.
    pub(crate) fn attend(&mut self, list: List, attention: Attention, now: Moment) -> bool {
        let seconds = match (list, attention) {
            (_, Attention::Left) => 1,
            // The pointer is over the tiles most of the time, so they are held only while it moves.
            (List::Tiles, Attention::Pointed) => 2,
            _ => 5,
        };
        let period = match list {
            List::Ranking => &mut self.ranking.period,
            List::Tiles => &mut self.tiles.period,
        };
        let begins = period.is_none() && attention != Attention::Left;
        if begins || period.is_some() {
            let began = period.map_or(now, |(began, _)| began);
            *period = Some((began, (now + Duration::from_secs(seconds)).min(began + LONGEST_HOLD)));
        }
        begins
    }

    /// Ends the holds whose time is up, and returns whether there were any.
    pub(crate) fn expire(&mut self, now: Moment) -> bool {
        let (ranking, tiles) = (self.ranking.expire(now), self.tiles.expire(now));
        ranking || tiles
    }

    /// Has both lists arranged anew, as when the user asks for something else.
    pub(crate) fn release(&mut self) {
        (self.ranking.kept, self.tiles.kept) = (None, None);
    }
}

impl<T> Hold<T> {
    pub(super) fn is_held(&self) -> bool {
        self.period.is_some()
    }

    /// The arrangement that is held, or else a new one. An empty list has nothing to hold still.
    pub(super) fn arrange(&mut self, is_empty: fn(&T) -> bool, arrange: impl FnOnce() -> T) -> &T {
        let is_held = self.is_held();
        self.kept.take_if(|kept| !is_held || is_empty(kept));
        self.kept.get_or_insert_with(arrange)
    }

    fn expire(&mut self, now: Moment) -> bool {
        let has_ended = self.period.take_if(|(_, until)| *until <= now).is_some();
        self.kept.take_if(|_| has_ended);
        has_ended
    }
}

impl Place {
    pub fn of(board: &Board, index: usize) -> Self {
        Self { index, island: Arc::clone(&board.tiles[index].island) }
    }

    /// The island's tile on a later board, where it may have moved or have no report any more.
    pub fn tile(&self, board: &Board) -> Tile {
        let is_mine = |tile: &&Tile| tile.island.id == self.island.id;
        let unmoved = board.tiles.get(self.index).filter(is_mine);
        let tile = unmoved.or_else(|| board.tiles.iter().find(is_mine));
        tile.cloned().unwrap_or_else(|| Tile::new(&self.island, None, Moment::default()))
    }
}
