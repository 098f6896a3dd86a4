//! When a board's journals are observed and saved.

use std::time::Duration;

use islewatch_core::history::{HEARTBEAT, HOUR, PendingBatch, Recent, Recorder, SAVE_EVERY};
use islewatch_core::{Board, Moment};

use super::id::{HistorySource, JournalId};

/// Saves start this soon and then grow rarer, so that a first visit has a trend within moments.
const FIRST_SAVE: Duration = Duration::from_secs(5);
/// However fast a simulated clock runs, saves are this far apart on the real one.
const SAVES_APART: Duration = Duration::from_secs(1);

/// What the page shows. A feed's own board is asked for only when it is observed.
pub struct Boards<'a> {
    pub whole: &'a Board,
    /// The board of one of several feeds, counted from 0.
    pub of_feed: &'a dyn Fn(usize) -> Board,
}

/// The recorders of one board's journals. A server's journal has none.
#[derive(Debug, Default)]
pub struct Recording {
    recorders: Vec<(JournalId, Recorder)>,
    observed_at: Moment,
    /// By the board's clock. `None` until the first tick.
    saved_at: Option<Moment>,
    really_saved_at: Moment,
    save_after: Duration,
}

impl Recording {
    pub fn new(source: &HistorySource) -> Self {
        let with_recorder = |journal| match journal {
            JournalId::Server(_) => None,
            JournalId::Demo => Some((journal, Recorder::with_patience(HOUR))),
            JournalId::Browser(_) => Some((journal, Recorder::default())),
        };
        let recorders = source.journals().into_iter().filter_map(with_recorder).collect();
        Self { recorders, save_after: FIRST_SAVE, ..Self::default() }
    }

    /// Observes if the board `has_changed` or it is time to, and says whether a save is due.
    ///
    /// `now` is on the board's clock, which may be simulated or be set back. `real_now` is steady.
    pub fn tick(
        &mut self,
        now: Moment,
        real_now: Moment,
        has_changed: bool,
        boards: &Boards,
    ) -> bool {
        let saved_at = *self.saved_at.get_or_insert(now);
        let is_time = now < saved_at || now.since(saved_at) >= self.save_after;
        let is_due = is_time && real_now.since(self.really_saved_at) >= SAVES_APART;
        if is_due {
            (self.saved_at, self.really_saved_at) = (Some(now), real_now);
            self.save_after = SAVE_EVERY.min(2 * self.save_after);
        }
        if is_due
            || has_changed
            || now < self.observed_at
            || now.since(self.observed_at) >= HEARTBEAT
        {
            self.observe(now, boards);
        }
        is_due
    }

    pub fn observe(&mut self, now: Moment, boards: &Boards) {
        self.observed_at = now;
        let [(_, whole), feeds @ ..] = &mut self.recorders[..] else { return };
        // A feed with no fresh count stands for at least one missing island, even if it has never named any.
        let mut dead_feeds = 0;
        for (feed, (_, recorder)) in feeds.iter_mut().enumerate() {
            let board = (boards.of_feed)(feed);
            dead_feeds += u32::from(board.tiles.iter().all(|tile| tile.live().is_none()));
            recorder.observe(now, &board);
        }
        whole.observe_incomplete(now, boards.whole, dead_feeds);
    }

    /// Hands over what each journal has to save.
    pub fn take(&mut self) -> Vec<(JournalId, PendingBatch)> {
        let mut batches = Vec::new();
        for (journal, recorder) in &mut self.recorders {
            batches.extend(recorder.take().into_iter().map(|batch| (journal.clone(), batch)));
        }
        batches
    }

    /// Drops what a journal has not saved, as when it is deleted.
    pub fn discard(&mut self, journal: &JournalId) {
        for (_, recorder) in self.recorders.iter_mut().filter(|(id, _)| id == journal) {
            recorder.take();
        }
    }

    /// What a journal has not saved, with the names that its islands have on `board`.
    pub fn recent(&self, journal: &JournalId, board: &Board) -> Recent {
        let recorder = self.recorders.iter().find(|(id, _)| id == journal);
        Recent {
            islands: board.tiles.iter().map(|tile| tile.island.clone()).collect(),
            unsaved: recorder.map(|(_, recorder)| recorder.recent().unsaved).unwrap_or_default(),
        }
    }
}
