//! One island on the board.

use std::sync::Arc;
use std::time::Duration;

use crate::{Count, Island, Moment, Report};

/// An island with its best report, judged at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub island: Arc<Island>,
    pub report: Option<Report>,
    pub state: TileState,
    /// How long somebody had been waiting when the report was last confirmed.
    pub(super) waited: Duration,
    /// Whether it should be reporting.
    pub(super) is_expected: bool,
    /// Whether its report would have lasted longer than its source did.
    pub(super) is_cut_off: bool,
    /// When its source last showed that it has no newer count.
    pub(super) vouched_at: Moment,
}

/// How far a tile's report can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileState {
    Fresh,
    /// Out of date, and left out of the totals and the ranking.
    Stale,
    /// Out of date like the whole board, which goes on showing it in the totals and the ranking.
    LastKnown,
    /// It has no report.
    Silent,
}

impl Tile {
    pub fn new(island: &Arc<Island>, report: Option<Report>, now: Moment) -> Self {
        let state = match report {
            Some(report) if report.is_fresh(now) => TileState::Fresh,
            Some(_) => TileState::Stale,
            None => TileState::Silent,
        };
        Self {
            island: Arc::clone(island),
            report,
            state,
            waited: Duration::ZERO,
            is_expected: report.is_some(),
            is_cut_off: false,
            vouched_at: now,
        }
    }

    /// Whether it has a report that is out of date.
    pub fn is_stale(&self) -> bool {
        matches!(self.state, TileState::Stale | TileState::LastKnown)
    }

    /// Whether it should report, and has no fresh report. When the source of the whole board
    /// has failed, the islands that were fresh until then are not blamed.
    pub fn is_not_reporting(&self) -> bool {
        match self.state {
            TileState::Fresh => false,
            TileState::LastKnown => self.is_expected && !self.is_cut_off,
            TileState::Stale | TileState::Silent => self.is_expected,
        }
    }

    /// The last count, fresh or stale.
    pub fn count(&self) -> Option<Count> {
        self.report.map(|report| report.count)
    }

    /// The count, only if it is fresh. Alerts and history use nothing else.
    pub fn live(&self) -> Option<Count> {
        self.count().filter(|_| !self.is_stale())
    }

    /// The count, if it is in the totals and the ranking.
    pub fn tallied(&self) -> Option<Count> {
        self.count().filter(|_| self.state != TileState::Stale)
    }

    /// How long somebody has been seen waiting, once that is a minute or more.
    pub fn waited(&self) -> Option<Duration> {
        Some(self.waited).filter(|waited| waited.as_secs() >= 60)
    }

    /// Whether a mentor would be turned away.
    pub fn is_full(&self) -> bool {
        self.count().zip(self.island.capacity).is_some_and(|(count, capacity)| {
            count.residents.saturating_add(count.mentors.unwrap_or(0)) >= capacity
        })
    }
}
