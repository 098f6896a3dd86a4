//! Which islands a mentor has asked to see, and in what order.

use std::cmp::Reverse;
use std::ops::Range;

use crate::board::ranking::sort_indices;
use crate::{Board, Need, Section, Tile, is_same_name, name_key};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Part of a label or region name, as people type it.
    pub search: String,
    pub show: Show,
    pub order: Order,
    /// Names of favourite islands, which come first.
    pub pinned: Vec<String>,
}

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Name,
    Need,
    Residents,
}

impl Selection {
    /// Those of `candidates` that pass the search and the filter, in the order given.
    pub fn filter(&self, board: &Board, candidates: impl Iterator<Item = usize>) -> Vec<usize> {
        let search = name_key(&self.search);
        let found = |name: &String| name_key(name).contains(&search);
        let passes = |tile: &Tile| {
            self.shows(tile)
                && (search.is_empty()
                    || found(&tile.island.name)
                    || tile.island.region.iter().any(found))
        };
        candidates.filter(|&index| passes(&board.tiles[index])).collect()
    }

    /// The selected tiles of one section, sorted.
    pub fn arrange(&self, board: &Board, tiles: Range<usize>) -> Vec<usize> {
        let mut chosen = self.filter(board, tiles.clone());
        let key = |tile: &Tile| {
            let weight = match self.order {
                Order::Name => 0,
                Order::Need => tile.urgency(),
                Order::Residents => {
                    tile.tallied().map_or(0, |count| u64::from(count.residents) + 1)
                }
            };
            Reverse((self.is_pinned(tile), weight))
        };
        let keys: Vec<_> = board.tiles[tiles.clone()].iter().map(key).collect();
        sort_indices(&mut chosen, &|a, b| keys[a - tiles.start].cmp(&keys[b - tiles.start]));
        chosen
    }

    pub fn is_pinned(&self, tile: &Tile) -> bool {
        self.pinned.iter().any(|pin| is_same_name(pin, &tile.island.name))
    }

    /// Whether some islands are left out.
    pub fn is_narrowed(&self) -> bool {
        self.show != Show::All || !self.search.trim().is_empty()
    }

    fn shows(&self, tile: &Tile) -> bool {
        match self.show {
            Show::All => true,
            Show::Occupied => {
                tile.count().is_some_and(|it| it.residents > 0 || it.mentors > Some(0))
            }
            Show::InNeed => tile.urgency() > 0,
            Show::NoMentor => tile.tallied().is_some_and(|it| it.need() == Need::Alone),
            Show::Pinned => self.is_pinned(tile),
        }
    }
}

impl Board {
    /// The board of just these groups, named by their short names or headings.
    pub fn of_groups(&self, groups: &[String]) -> Self {
        let keys: Vec<String> = groups.iter().map(|name| name_key(name)).collect();
        let mut board = Self::default();
        for section in &self.sections {
            if keys.contains(&name_key(&section.name)) || keys.contains(&name_key(&section.heading))
            {
                let start = board.tiles.len();
                board.tiles.extend_from_slice(&self.tiles[section.tiles.clone()]);
                board.sections.push(Section { tiles: start..board.tiles.len(), ..section.clone() });
            }
        }
        board.with_last_known_counted()
    }
}
