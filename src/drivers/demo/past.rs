//! Fills in the demo's history, slice by slice.

use std::iter;
use std::sync::Arc;
use std::time::Duration;

use islewatch_app::demo::{Replay, SimulatedPast};
use islewatch_core::history::{HOUR, Recorder, second};
use islewatch_core::{Board, Layout, Moment};

use crate::drivers::history::record_demo;
use crate::platform::{clock, spawn};

/// The most work in one task. A slow machine runs slower than asked, and stays responsive.
pub(super) const SLICE: Duration = Duration::from_millis(12);

/// The boards before a run. They are boxed so that the recorder's download holds no simulation.
pub struct SimulatedDays {
    boards: Box<dyn Iterator<Item = (Moment, Board)>>,
    /// The time from one board to the next.
    stride: Duration,
}

impl SimulatedDays {
    /// Simulates nothing until the boards are asked for, so that the first board does not wait.
    pub(super) fn before(layout: Arc<Layout>, replay: Replay) -> Self {
        let stride = SimulatedPast::stride(&layout);
        let past = iter::once_with(move || SimulatedPast::new(layout, &replay));
        Self { boards: Box::new(past.flatten()), stride }
    }
}

/// Starts a new run's history, and adds the days before the run to it.
pub fn record_past(days: SimulatedDays) {
    let journal = record_demo();
    spawn(async move {
        let mut recorder = Recorder::with_patience(days.stride.as_secs() as i64);
        let mut slice_ends = clock::now();
        for (moment, board) in days.boards {
            recorder.observe(moment, &board);
            if second(moment) % HOUR == 0 {
                journal.add(&mut recorder);
            }
            if clock::now() >= slice_ends {
                clock::sleep(Duration::ZERO).await;
                slice_ends = clock::now() + SLICE;
            }
        }
        journal.finish();
    });
}
