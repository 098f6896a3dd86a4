//! The simulated week behind the demo.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::history::Recorder;
use islewatch_core::{Delivery, Feed, Layout};
use islewatch_sim::{MOST_SENSORS, START, Setup, Simulation};

use super::player::SLICE;
use crate::browser::{clock, spawn};
use crate::history::record_demo;
use crate::state::State;

/// A week, and a day before it for History to compare the last one with.
const PAST: Duration = Duration::from_hours(8 * 24);
/// About as often as a sensor reports.
const STRIDE: Duration = Duration::from_mins(4);
const HOUR: Duration = Duration::from_hours(1);
/// Long enough for the first board to be painted.
const HEAD_START: Duration = Duration::from_millis(200);

/// Records a new run's history, and fills in the week before it, slice by slice.
pub(super) fn record(state: State, layout: Arc<Layout>, present: &Setup) {
    let journal = record_demo(state);
    // The same people, on ordinary days. The collector is read directly, which spares a week of relays' mail.
    let setup = Setup {
        start: START - PAST,
        relays: Vec::new(),
        ..Setup::new(present.seed, present.transport, None)
    };
    // The dump of a large layout takes a whole slice to read.
    let every = if layout.islands().len() > MOST_SENSORS { HOUR } else { STRIDE };
    spawn(async move {
        clock::sleep(HEAD_START).await;
        let mut simulation = Simulation::new(Arc::clone(&layout), &setup);
        let mut feed = Feed::new(layout, 1);
        let recorder = RefCell::new(Recorder::with_patience(every.as_secs() as i64));
        let mut slice_ends = clock::now();
        while simulation.now() <= START {
            let now = simulation.now();
            let is_due =
                |period: Duration| START.since(now).as_secs().is_multiple_of(period.as_secs());
            if is_due(every) {
                _ = feed.receive(
                    0,
                    &simulation.dump().to_string(),
                    Delivery::Polled { every },
                    now,
                );
                recorder.borrow_mut().observe(now, &feed.board(now));
            }
            if clock::now() >= slice_ends {
                clock::sleep(Duration::ZERO).await;
                slice_ends = clock::now() + SLICE;
            }
            if is_due(HOUR) {
                journal.add(&recorder).await;
            }
            simulation.run_for(STRIDE);
        }
        state.history.changed();
    });
}
