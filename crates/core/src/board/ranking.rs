//! "Go here next": islands by how many are waiting, and for how long.

use std::cmp::Reverse;

use crate::sorting::sorted_indices;
use crate::{Board, Count, Tile};

/// Waiting this long doubles an island's urgency. Newcomers stay about this long.
const LONGEST_WAIT_MINUTES: u64 = 30;

/// How many residents are waiting, in the steps by which the board grows louder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intensity {
    Few,
    Several,
    Many,
}

impl Board {
    /// The indices of the tiles that need a mentor, the most urgent first.
    pub fn ranking(&self) -> Vec<usize> {
        let weighted = self.tiles.iter().map(Tile::urgency).zip(0..);
        heaviest_first(weighted.filter(|&(urgency, _)| urgency > 0))
    }
}

impl Count {
    pub fn intensity(self) -> Intensity {
        match self.waiting() {
            0..=3 => Intensity::Few,
            4..=9 => Intensity::Several,
            10.. => Intensity::Many,
        }
    }
}

impl Tile {
    /// Residents waiting, weighted from once up to twice by how long. Zero if nobody is.
    pub fn urgency(&self) -> u64 {
        let waiting = self.tallied().map_or(0, Count::waiting);
        let minutes = (self.waited.as_secs() / 60).min(LONGEST_WAIT_MINUTES);
        u64::from(waiting) * (LONGEST_WAIT_MINUTES + minutes)
    }
}

/// Sorts indices by their weights. Ties keep the order of the board.
pub(super) fn heaviest_first(weighted: impl Iterator<Item = (u64, usize)>) -> Vec<usize> {
    let weighted: Vec<_> = weighted.collect();
    let key = |at: usize| (Reverse(weighted[at].0), weighted[at].1);
    let order = sorted_indices(weighted.len(), &|a, b| key(a).cmp(&key(b)));
    order.into_iter().map(|at| weighted[at].1).collect()
}
