//! Watches a board, and cuts what it showed into batches.

use std::sync::Arc;
use std::time::Duration;
use std::{iter, mem};

use super::pending_batch::PendingBatch;
use super::recent::Recent;
use super::tracker::Tracker;
use crate::history::instant_totals::InstantTotals;
use crate::history::span::{HOUR, floor, second};
use crate::history::store::chunk::Label;
use crate::{Board, Island, Moment, name_key};

/// How often to observe a board that does not change.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// How often to save. It is also the most that a crash can lose.
pub const SAVE_EVERY: Duration = Duration::from_secs(60);
/// How many islands can have a history of their own at one time. Only those that report take a place.
pub const MAX_TRACKED_ISLANDS: usize = 2_500;
/// The same for groups.
pub const MAX_TRACKED_GROUPS: usize = 100;

/// Observations further apart than this leave a gap. A hidden tab's timers fire once a minute.
const MAX_SECONDS_APART: i64 = 75;

/// Turns boards into batches of history. What a board shows holds until the next one.
#[derive(Clone, Debug)]
pub struct Recorder {
    max_seconds_apart: i64,
    /// The second of the last observation.
    observed_at: i64,
    /// Everything, and the groups.
    sums: Tracker,
    islands: Tracker,
    on_the_board: Arc<[Arc<Island>]>,
    finished: Vec<PendingBatch>,
}

impl Default for Recorder {
    fn default() -> Self {
        Self::with_patience(MAX_SECONDS_APART)
    }
}

impl Recorder {
    /// For simulated time, which may move by up to `seconds` between boards without a gap.
    pub fn with_patience(seconds: i64) -> Self {
        Self {
            max_seconds_apart: seconds,
            observed_at: 0,
            sums: Tracker::new(1 + MAX_TRACKED_GROUPS),
            islands: Tracker::new(MAX_TRACKED_ISLANDS),
            on_the_board: Arc::default(),
            finished: Vec::new(),
        }
    }

    /// Notes the board's fresh counts, by the wall clock. Of several boards in one second, the last stands.
    pub fn observe(&mut self, now: Moment, board: &Board) {
        self.observe_incomplete(now, board, 0);
    }

    /// The same for a board that is known to lack at least so many islands, whether or not it shows them.
    pub fn observe_incomplete(&mut self, now: Moment, board: &Board, missing_islands: u32) {
        self.advance(second(now));

        let groups = board.sections.iter().map(|section| {
            let (id, name) = (name_key(&section.name).into(), section.name.as_str().into());
            let totals = InstantTotals::of_tiles(&board.tiles[section.tiles.clone()]);
            (Label { id, name, ..Label::default() }, totals)
        });
        let mut everything = InstantTotals::of_tiles(&board.tiles);
        everything.missing_islands = everything.missing_islands.max(missing_islands);
        let everything = (Label::default(), everything);
        self.sums.observe(self.observed_at, iter::once(everything).chain(groups));

        let islands = board.tiles.iter().map(|tile| {
            let Island { id, name, group, .. } = &*tile.island;
            let label = Label { id: id.as_str().into(), name: name.into(), group: group.into() };
            (label, InstantTotals::of_tile(tile))
        });
        self.islands.observe(self.observed_at, islands);

        let on_the_board = board.tiles.iter().map(|tile| &tile.island);
        if !self.on_the_board.iter().eq(on_the_board.clone()) {
            self.on_the_board = on_the_board.cloned().collect();
        }
    }

    /// Hands over all up to the last observation, oldest first.
    pub fn take(&mut self) -> Vec<PendingBatch> {
        self.finish_batch();
        for batch in &mut self.finished {
            batch.taken_at = self.observed_at;
        }
        mem::take(&mut self.finished)
    }

    /// A copy of what [`Self::take`] would give, for answering a query without saving first.
    pub fn recent(&self) -> Recent {
        Recent { islands: Arc::clone(&self.on_the_board), unsaved: self.clone().take() }
    }

    /// Moves on to `now`. A batch ends with its hour, and at a gap or a clock that was set back.
    fn advance(&mut self, now: i64) {
        if (0..=self.max_seconds_apart).contains(&(now - self.observed_at)) {
            while floor(self.observed_at, HOUR) + HOUR <= now {
                self.observed_at = floor(self.observed_at, HOUR) + HOUR;
                self.finish_batch();
            }
        } else {
            self.finish_batch();
            self.sums.resume(now);
            self.islands.resume(now);
        }
        self.observed_at = now;
    }

    fn finish_batch(&mut self) {
        let (sums, islands) =
            (self.sums.take(self.observed_at), self.islands.take(self.observed_at));
        self.finished.extend(PendingBatch::new(sums, islands));
    }
}
