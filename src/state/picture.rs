use std::sync::Arc;

use islewatch_core::{Board, Feed, Freshness, Moment, Report, Totals};

/// A board, and everything that the views derive from it, worked out once.
pub struct Picture {
    /// Every island, whatever groups are chosen.
    pub whole: Arc<Board>,
    /// The chosen groups.
    pub board: Arc<Board>,
    pub ranking: Vec<usize>,
    pub totals: Totals,
    pub freshness: Freshness,
    /// The report that dates the board.
    pub newest: Option<Report>,
    pub at: Moment,
    /// When something next goes stale.
    pub holds_until: Moment,
}

impl Picture {
    /// A board as it stands at `at`, narrowed to `groups` if there are any.
    pub fn of_board(whole: Board, groups: &[String], at: Moment) -> Self {
        let whole = Arc::new(whole);
        let board =
            if groups.is_empty() { Arc::clone(&whole) } else { Arc::new(whole.of_groups(groups)) };
        Self {
            ranking: board.ranking(),
            totals: board.totals(),
            freshness: Freshness::Live,
            newest: board.newest(),
            at,
            holds_until: whole.next_expiry(),
            whole,
            board,
        }
    }

    pub(super) fn of_feed(feed: &Feed, groups: &[String], now: Moment) -> Self {
        let picture = Self::of_board(feed.board(now), groups, now);
        Self {
            freshness: Freshness::of(feed.sources(), &picture.board, now),
            holds_until: picture.holds_until.min(feed.next_expiry(now)),
            ..picture
        }
    }
}
