//! A feed's board, and whether it is live.

use crate::{Board, Feed, Moment, Source, Tile};

/// Whether a board's numbers are current.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    /// Nothing has arrived, and nothing has failed.
    Connecting,
    Live,
    Stale,
}

impl Feed {
    /// Every source joined.
    pub fn board(&self, now: Moment) -> Board {
        self.board_of(self.sources(), now)
    }

    /// Some of the sources joined, such as one alone.
    pub fn board_of(&self, sources: &[Source], now: Moment) -> Board {
        let witnesses: Vec<_> = sources.iter().map(Source::witness).collect();
        Board::join(self.layout(), &witnesses, now)
    }
}

impl Freshness {
    /// The state of `sources`, whose joined `board` is given.
    pub fn of(sources: &[Source], board: &Board, now: Moment) -> Self {
        let has_fresh_counts = board.tiles.iter().any(|tile| tile.live().is_some());
        let is_missed = || board.tiles.iter().any(Tile::is_not_reporting);
        if board.is_stale() || !has_fresh_counts && is_missed() {
            Self::Stale
        } else if has_fresh_counts || sources.iter().any(|it| now < it.credible_until()) {
            Self::Live
        } else if sources.iter().any(|it| it.heard().is_none() && !it.has_failed()) {
            Self::Connecting
        } else {
            Self::Stale
        }
    }
}
