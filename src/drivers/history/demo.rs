//! The demo's journal, which is given a simulated past.

use islewatch_app::history::HistorySource;
use islewatch_core::history::Recorder;
use leptos::prelude::*;

use super::recording::Driver;

/// Fills in the time before a run. History says that it is loading until [`DemoPast::finish`].
pub struct DemoPast(Driver);

/// Starts the demo's journal afresh, for a new run.
pub fn record_demo() -> DemoPast {
    let driver = Driver::current();
    driver.follow(HistorySource::Demo);
    DemoPast(driver)
}

impl DemoPast {
    /// Saves what a recorder has seen, at whatever time that was.
    pub fn add(&self, recorder: &mut Recorder) {
        for batch in recorder.take() {
            self.0
                .stores()
                .save_to_demo(&batch)
                .expect("this program wrote all of the demo's archive");
        }
    }

    pub fn finish(self) {
        self.0.status.update(|status| status.awaits_demo_past = false);
    }
}
