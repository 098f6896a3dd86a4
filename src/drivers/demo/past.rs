//! Fills in the demo's history, slice by slice.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use islewatch_app::demo::{Replay, SimulatedPast};
use islewatch_core::Layout;
use islewatch_core::history::{HOUR, Recorder, second};

use super::host::Host;
use crate::browser::{clock, spawn};

/// The most work in one task. A slow machine runs slower than asked, and stays responsive.
pub(super) const SLICE: Duration = Duration::from_millis(12);
/// Long enough for the first board to be painted.
const AFTER_FIRST_BOARD: Duration = Duration::from_millis(200);

/// Starts a new run's history, and adds the days before the run to it.
pub(super) fn fill_in(host: Host, layout: Arc<Layout>, replay: &Replay) {
    let (journal, replay) = (host.start_history(), replay.clone());
    spawn(async move {
        clock::sleep(AFTER_FIRST_BOARD).await;
        let past = SimulatedPast::new(layout, &replay);
        let recorder = RefCell::new(Recorder::with_patience(past.stride().as_secs() as i64));
        let mut slice_ends = clock::now() + SLICE;
        for (moment, board) in past {
            recorder.borrow_mut().observe(moment, &board);
            if second(moment) % HOUR == 0 {
                journal.add(&recorder).await;
            }
            if clock::now() >= slice_ends {
                clock::sleep(Duration::ZERO).await;
                slice_ends = clock::now() + SLICE;
            }
        }
        host.history_is_complete();
    });
}
