use super::instant_totals::InstantTotals;
use super::key::{ISLAND_LANES, SUMS_LANE};
use crate::{Board, Tile, name_key};

/// Whose history is meant. An island is known by its name, wherever a layout puts it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Everything,
    Group(String),
    Island(String),
}

impl Subject {
    /// Empty for everything.
    pub fn name(&self) -> &str {
        match self {
            Self::Everything => "",
            Self::Group(name) | Self::Island(name) => name,
        }
    }

    /// Its fresh counts on a board.
    pub(super) fn level(&self, board: &Board) -> InstantTotals {
        let wanted = name_key(self.name());
        let is_mine = |tile: &&Tile| self.includes(&wanted, &tile.island.name, &tile.island.group);
        let mut level = InstantTotals::default();
        board
            .tiles
            .iter()
            .filter(is_mine)
            .for_each(|tile| level.add(&InstantTotals::of(tile.live())));
        level
    }

    /// Whether an island is part of it. `key` is its name's, worked out once for many islands.
    pub(super) fn includes(&self, key: &str, island: &str, group: &str) -> bool {
        match self {
            Self::Everything => true,
            Self::Group(_) => name_key(group) == key,
            Self::Island(_) => name_key(island) == key,
        }
    }

    /// Where its tracks are stored. Part of the stored format.
    pub(super) fn lane(&self) -> u32 {
        let Self::Island(name) = self else { return SUMS_LANE };
        let hash =
            name_key(name).bytes().fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % 65_521);
        ISLAND_LANES.start + hash % ISLAND_LANES.len() as u32
    }
}
