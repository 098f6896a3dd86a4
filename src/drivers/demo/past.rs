//! Fills in the demo's history, slice by slice.

use std::sync::Arc;
use std::time::Duration;

use islewatch_app::demo::{Replay, SimulatedPast};
use islewatch_core::Layout;
use islewatch_core::history::{HOUR, Recorder, second};

use crate::platform::{clock, spawn};
use crate::drivers::history::record_demo;

/// The most work in one task. A slow machine runs slower than asked, and stays responsive.
pub(super) const SLICE: Duration = Duration::from_millis(12);
/// Long enough for the first board to be painted.
const AFTER_FIRST_BOARD: Duration = Duration::from_millis(200);

/// Starts a new run's history, and adds the days before the run to it.
pub(super) fn fill_in(layout: Arc<Layout>, replay: &Replay) {
    let (journal, replay) = (record_demo(), replay.clone());
    spawn(async move {
        clock::sleep(AFTER_FIRST_BOARD).await;
        let past = SimulatedPast::new(layout, &replay);
        let mut recorder = Recorder::with_patience(past.stride().as_secs() as i64);
        let mut slice_ends = clock::now() + SLICE;
        for (moment, board) in past {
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
