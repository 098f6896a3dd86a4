//! Which islands a mentor has asked to see, and in what order.

use std::ops::Range;

use super::ranking::heaviest_first;
use crate::{Board, Island, IslandId, Need, Tile, name_key};

/// A search, a filter, an order and the user's favourites.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Part of a label or region name, as people type it.
    pub search: String,
    pub show: Show,
    pub order: Order,
    /// Favourite islands, which come first.
    pub pinned: Vec<IslandId>,
}

/// Which islands pass the filter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    All,
    Occupied,
    /// Islands in the ranking.
    InNeed,
    NoMentor,
    Pinned,
}

/// How a group's islands are sorted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Name,
    Need,
    Residents,
}

impl Selection {
    /// The tiles of one section that pass the search and the filter, sorted.
    pub fn arrange(&self, board: &Board, tiles: Range<usize>) -> Vec<usize> {
        /// More than any other weight.
        const PINNED: u64 = 1 << 40;
        let search = name_key(&self.search);
        let has_search = |name: &String| name_key(name).contains(&search);
        let is_found = |island: &Island| {
            search.is_empty() || has_search(&island.name) || island.region.iter().any(has_search)
        };
        let weight = |tile: &Tile| {
            let by_order = match self.order {
                Order::Name => 0,
                Order::Need => tile.urgency(),
                Order::Residents => tile.tallied().map_or(0, |it| u64::from(it.residents) + 1),
            };
            by_order + if self.is_pinned(&tile.island) { PINNED } else { 0 }
        };
        let tiles = board.tiles[tiles.clone()].iter().zip(tiles);
        let chosen = tiles.filter(|(tile, _)| self.shows(tile) && is_found(&tile.island));
        heaviest_first(chosen.map(|(tile, index)| (weight(tile), index)))
    }

    pub fn is_pinned(&self, island: &Island) -> bool {
        self.pinned.iter().any(|pin| island.is_known_as(pin))
    }

    /// Whether some islands are left out.
    pub fn is_narrowed(&self) -> bool {
        self.show != Show::All || !self.search.trim().is_empty()
    }

    fn shows(&self, tile: &Tile) -> bool {
        match self.show {
            Show::All => true,
            // An island that is not reporting may well be occupied.
            Show::Occupied => {
                tile.is_not_reporting()
                    || tile.count().is_some_and(|it| it.residents > 0 || it.mentors > Some(0))
            }
            Show::InNeed => tile.urgency() > 0,
            Show::NoMentor => tile.tallied().is_some_and(|it| it.need() == Need::Alone),
            Show::Pinned => self.is_pinned(&tile.island),
        }
    }
}
