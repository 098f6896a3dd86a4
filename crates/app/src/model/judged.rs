//! A board at one moment, with what every view derives from it.

use std::sync::Arc;

use islewatch_core::{Board, Feed, Freshness, Moment, Report, Totals};

/// Ages are shown in steps of this many milliseconds. Finer ones would be most of an idle board's work.
pub(super) const AGE_STEP_MS: i64 = 10_000;

/// Everything about a board that takes a pass over its tiles, worked out once.
#[derive(Debug)]
pub struct JudgedBoard {
    /// Every island, whatever groups are chosen.
    pub whole: Arc<Board>,
    /// The chosen groups.
    pub board: Arc<Board>,
    /// Whether groups were chosen and the board has none of them, so that all are shown.
    pub lacks_chosen_groups: bool,
    pub ranking: Vec<usize>,
    pub totals: Totals,
    pub freshness: Freshness,
    /// How many sources are not being heard, while others keep the board live.
    pub silent_sources: usize,
    /// The report that dates the board.
    pub newest: Option<Report>,
    pub at: Moment,
    /// When something next goes stale, or an age or the clock moves on.
    pub holds_until: Moment,
}

impl JudgedBoard {
    /// A board whose collector is at hand, narrowed to `groups` if there are any.
    pub fn of_board(whole: Board, groups: &[String], at: Moment) -> Self {
        let whole = Arc::new(whole);
        let chosen = (!groups.is_empty()).then(|| whole.of_groups(groups));
        let lacks_chosen_groups = chosen.as_ref().is_some_and(|it| it.sections.is_empty());
        let board = chosen.filter(|_| !lacks_chosen_groups).map_or(Arc::clone(&whole), Arc::new);
        let newest = board.newest();
        let dated = newest.map_or(0, |report| report.counted_at.millis());
        let next_step = |step: i64, from: i64| {
            Moment::from_millis(at.millis() + step - (at.millis() - from).rem_euclid(step))
        };
        Self {
            ranking: board.ranking(),
            totals: board.totals(),
            freshness: if board.is_stale() { Freshness::Stale } else { Freshness::Live },
            holds_until: whole
                .next_expiry()
                .min(next_step(AGE_STEP_MS, dated))
                .min(next_step(60_000, 0)),
            lacks_chosen_groups,
            silent_sources: 0,
            newest,
            at,
            whole,
            board,
        }
    }

    pub(crate) fn of_feed(feed: &Feed, groups: &[String], now: Moment) -> Self {
        let judged = Self::of_board(feed.board(now), groups, now);
        let freshness = Freshness::of(feed.sources(), &judged.board, now);
        let silent = feed.sources().iter().filter(|source| source.live_until() <= now);
        Self {
            freshness,
            silent_sources: if freshness == Freshness::Live { silent.count() } else { 0 },
            holds_until: judged.holds_until.min(feed.next_expiry(now)),
            ..judged
        }
    }
}
