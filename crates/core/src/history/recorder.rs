use std::mem;
use std::sync::Arc;
use std::time::Duration;

use super::Subject;
use super::instant_totals::{InstantTotals, Run};
use super::pending_batch::{PendingBatch, Trace};
use super::span::{HOUR, Span, floor, second};
use crate::{Board, Island, Moment};

/// How often to observe a board that does not change.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// How often to save. It is also the most that a crash can lose.
pub const SAVE_EVERY: Duration = Duration::from_secs(60);
/// How many of a board's islands have a history of their own.
pub const MAX_TRACKED_ISLANDS: usize = 2_500;
/// How many of a board's groups have a history of their own.
pub const MAX_TRACKED_GROUPS: usize = 100;

/// Observations further apart than this leave a gap. A hidden tab's timers fire once a minute.
const PATIENCE_SECONDS: i64 = 75;

/// Turns boards into batches of history. What a board shows holds until the next one.
#[derive(Debug)]
pub struct Recorder {
    patience: i64,
    /// The second of the last observation.
    seen: i64,
    groups: Vec<String>,
    islands: Vec<Arc<Island>>,
    /// For everything, then each of `groups`, then each of `islands`.
    followed: Vec<Followed>,
    finished: Vec<PendingBatch>,
}

#[derive(Clone, Debug, Default)]
struct Followed {
    level: InstantTotals,
    since: i64,
    earlier: Vec<Run>,
}

impl Default for Recorder {
    fn default() -> Self {
        Self::with_patience(PATIENCE_SECONDS)
    }
}

impl Recorder {
    /// For simulated time, which may move by up to `seconds` between boards without a gap.
    pub fn with_patience(seconds: i64) -> Self {
        Self {
            patience: seconds,
            seen: 0,
            groups: Vec::new(),
            islands: Vec::new(),
            followed: Vec::new(),
            finished: Vec::new(),
        }
    }

    /// Notes the board's fresh counts. Of several boards in one second, the last stands.
    pub fn observe(&mut self, now: Moment, board: &Board) {
        let now = second(now);
        let unbroken = (0..=self.patience).contains(&(now - self.seen));
        while unbroken && floor(self.seen, HOUR) + HOUR <= now {
            self.seen = floor(self.seen, HOUR) + HOUR;
            self.finish_stretch();
        }
        if unbroken {
            self.seen = now;
        }
        if !unbroken || !self.follows(board) {
            self.finish_stretch();
            self.follow(board);
            self.seen = now;
        }
        self.note_levels(board);
    }

    /// Hands over all up to the last observation, oldest first.
    pub fn take(&mut self) -> Vec<PendingBatch> {
        self.finish_stretch();
        mem::take(&mut self.finished)
    }

    fn follows(&self, board: &Board) -> bool {
        !self.followed.is_empty()
            && self.islands.len() == board.tiles.len().min(MAX_TRACKED_ISLANDS)
            && self.groups.len() == board.sections.len().min(MAX_TRACKED_GROUPS)
            && self.islands.iter().zip(&board.tiles).all(|(island, tile)| *island == tile.island)
            && self
                .groups
                .iter()
                .zip(&board.sections)
                .all(|(group, section)| *group == section.name)
    }

    fn follow(&mut self, board: &Board) {
        self.groups = board
            .sections
            .iter()
            .take(MAX_TRACKED_GROUPS)
            .map(|section| section.name.clone())
            .collect();
        self.islands = board
            .tiles
            .iter()
            .take(MAX_TRACKED_ISLANDS)
            .map(|tile| Arc::clone(&tile.island))
            .collect();
        self.followed = vec![Followed::default(); 1 + self.groups.len() + self.islands.len()];
    }

    fn note_levels(&mut self, board: &Board) {
        let (sums, islands) = self.followed.split_at_mut(1 + self.groups.len());
        let mut everything = InstantTotals::default();
        for (group, section) in board.sections.iter().enumerate() {
            let mut sum = InstantTotals::default();
            for at in section.tiles.clone() {
                let level = InstantTotals::of(board.tiles[at].live());
                sum.add(&level);
                if let Some(island) = islands.get_mut(at) {
                    island.set(level, self.seen);
                }
            }
            everything.add(&sum);
            if let Some(group) = sums.get_mut(1 + group) {
                group.set(sum, self.seen);
            }
        }
        sums[0].set(everything, self.seen);
    }

    fn finish_stretch(&mut self) {
        let mut traces = Vec::new();
        for (at, followed) in self.followed.iter_mut().enumerate() {
            followed.end_run(self.seen);
            if followed.earlier.is_empty() {
                continue;
            }
            let (subject, group) = match at.checked_sub(1 + self.groups.len()) {
                Some(at) => {
                    (Subject::Island(self.islands[at].name.clone()), self.islands[at].group.clone())
                }
                None if at == 0 => (Subject::Everything, String::new()),
                None => (Subject::Group(self.groups[at - 1].clone()), String::new()),
            };
            traces.push(Trace::new(subject, group, mem::take(&mut followed.earlier)));
        }
        self.finished.extend(PendingBatch::new(traces));
    }
}

impl Followed {
    fn set(&mut self, level: InstantTotals, now: i64) {
        if level != self.level {
            self.end_run(now);
            self.level = level;
        }
    }

    fn end_run(&mut self, now: i64) {
        Run { span: Span::new(self.since, now), level: self.level }.append_to(&mut self.earlier);
        self.since = now;
    }
}
