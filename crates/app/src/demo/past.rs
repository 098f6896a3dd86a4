//! The days behind the demo, for History and the trends.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Board, Delivery, Feed, Layout, Moment};
use islewatch_sim::{Headcount, MOST_SENSORS, START, Setup};

use super::Replay;

/// A week, the week that History compares it with, and a day to spare.
const LENGTH: Duration = Duration::from_hours(15 * 24);
/// About as often as a sensor reports by mail.
const STRIDE: Duration = Duration::from_mins(4);
/// The board of a large layout takes many milliseconds to make.
const LARGE_LAYOUT_STRIDE: Duration = Duration::from_hours(1);

/// The boards of the days before a run, oldest first, ending at its start.
pub struct SimulatedPast {
    headcount: Headcount,
    feed: Feed,
    next: Moment,
    stride: Duration,
}

impl SimulatedPast {
    /// The same people and sensors as in the run, on ordinary days.
    pub fn new(layout: Arc<Layout>, replay: &Replay) -> Self {
        let present = replay.setup(&layout);
        let start = START - LENGTH;
        let setup = Setup { start, ..Setup::new(present.seed, present.transport, None) };
        let stride = Self::stride(&layout);
        Self {
            headcount: Headcount::new(Arc::clone(&layout), &setup),
            feed: Feed::new(layout, 1),
            next: start,
            stride,
        }
    }

    /// The time from one board to the next.
    pub fn stride(layout: &Layout) -> Duration {
        if layout.islands().len() > MOST_SENSORS { LARGE_LAYOUT_STRIDE } else { STRIDE }
    }
}

impl Iterator for SimulatedPast {
    type Item = (Moment, Board);

    fn next(&mut self) -> Option<Self::Item> {
        let now = self.next;
        if now > START {
            return None;
        }
        self.next = now + self.stride;
        let dump = self.headcount.dump_at(now).to_string();
        // A dump that is refused leaves a gap in history, as a real one would.
        _ = self.feed.receive(0, &dump, Delivery::polled(self.stride), now);
        Some((now, self.feed.board(now)))
    }
}
