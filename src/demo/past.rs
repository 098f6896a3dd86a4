//! The simulated week behind the demo.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::history::Recorder;
use islewatch_core::{Delivery, Feed, Layout};
use islewatch_sim::{START, Setup, Simulation};

use super::player::SLICE;
use crate::browser::{clock, spawn};
use crate::history::record_demo;
use crate::state::State;

/// A week, and a day before it for History to compare the last one with.
const PAST: Duration = Duration::from_hours(8 * 24);
/// About as often as a sensor reports.
const POLL_EVERY: Duration = Duration::from_mins(4);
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
    spawn(async move {
        clock::sleep(HEAD_START).await;
        let mut simulation = Simulation::new(Arc::clone(&layout), &setup);
        let mut feed = Feed::new(layout, 1);
        let recorder = RefCell::new(Recorder::with_patience(POLL_EVERY.as_secs() as i64));
        let mut deadline = clock::now();
        while simulation.now() <= START {
            if clock::now() >= deadline {
                clock::sleep(Duration::ZERO).await;
                deadline = clock::now() + SLICE;
            }
            let now = simulation.now();
            _ = feed.receive(
                0,
                &simulation.dump().to_string(),
                Delivery::Polled { every: POLL_EVERY },
                now,
            );
            recorder.borrow_mut().observe(now, &feed.board(now));
            if START.since(now).as_secs().is_multiple_of(3600) {
                journal.add(&recorder).await;
            }
            simulation.run_for(POLL_EVERY);
        }
        state.history.changed();
    });
}
