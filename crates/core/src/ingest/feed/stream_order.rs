//! Keeps a server's snapshots in order, and notices when they arrive late.

use std::time::Duration;

use super::FeedError;
use crate::wire::Snapshot;
use crate::{Moment, Publisher};

/// A stream that is further behind than this is not live.
pub(super) const MOST_BEHIND: Duration = Duration::from_secs(25);
/// Our server greets a reader at once, so a first event that takes longer was held up on the way.
const GREETING: Duration = Duration::from_secs(3);

/// Where a reader is in a stream of snapshots.
#[derive(Clone, Debug, Default)]
pub(super) struct StreamOrder {
    /// The last snapshot taken, if that rests on a full one.
    last: Option<Position>,
    /// The server's clock less ours, by the event that arrived soonest. No two clocks need agree.
    lead_ms: Option<i64>,
    /// When the stream was asked for.
    asked_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug)]
struct Position {
    time: Moment,
    run_and_sequence: Option<(u32, u32)>,
}

impl StreamOrder {
    /// A stream has been opened, perhaps after either clock was set.
    pub fn start_over(&mut self, asked_at: Moment) {
        (self.lead_ms, self.asked_at) = (None, Some(asked_at));
        // Without numbers, nothing shows whether changes were missed meanwhile.
        self.last.take_if(|last| last.run_and_sequence.is_none());
    }

    /// Moves on to a snapshot, if that may be taken next.
    pub fn advance(&mut self, snapshot: &Snapshot, is_streamed: bool) -> Result<(), FeedError> {
        let next =
            Position { time: snapshot.time, run_and_sequence: snapshot.run.zip(snapshot.sequence) };
        let numbers = (self.last.and_then(|last| last.run_and_sequence), next.run_and_sequence);
        let (is_outdated, follows) = match numbers {
            (Some((run, held)), Some((next_run, offered))) if run == next_run => (
                offered < held || offered == held && !snapshot.full,
                offered == held.wrapping_add(1),
            ),
            (None, None) => {
                let is_earlier = self.last.is_some_and(|last| next.time < last.time);
                (is_streamed && is_earlier, self.last.is_some())
            }
            _ => (false, false),
        };
        if is_outdated {
            return Err(FeedError::Outdated);
        }
        if !snapshot.full && !follows {
            return Err(FeedError::OutOfStep);
        }
        self.last = Some(next);
        Ok(())
    }

    /// When an event was written, on our clock, given when it began to arrive.
    pub fn written_at(
        &mut self,
        snapshot: &Snapshot,
        began: Moment,
        now: Moment,
    ) -> Result<Moment, FeedError> {
        let greeted_by = self.asked_at.take().filter(|_| snapshot.sequence.is_some());
        let began = greeted_by.map_or(began, |asked_at| began.min(asked_at + GREETING));
        let lead_ms = snapshot.time.millis().saturating_sub(began.millis());
        let lead_ms = *self.lead_ms.insert(self.lead_ms.map_or(lead_ms, |it| it.max(lead_ms)));
        let written_at = Moment::from_millis(snapshot.time.millis().saturating_sub(lead_ms));
        let most_behind = match (snapshot.full, snapshot.islands.is_empty()) {
            // Asking again would only bring another that takes as long.
            (true, _) => Duration::MAX,
            (false, false) => MOST_BEHIND,
            // Nothing was queued before a heartbeat, so if that is late, a clock has moved.
            (false, true) => Publisher::HEARTBEAT,
        };
        if now.since(written_at) > most_behind {
            Err(FeedError::FellBehind)
        } else {
            Ok(written_at)
        }
    }
}
