//! Stored reports, which may be from before a change of layout or of the clock.

use super::{Collector, TooManyIslands};
use crate::{Island, Moment, OTHER_PLACES, Report};

impl Collector {
    /// Puts back a report that was stored under an earlier layout.
    ///
    /// An island whose label is gone may next be reported under any name. So that it is not counted twice, it is stale until then.
    pub fn refile(&mut self, island: Island, report: Report) -> Result<(), TooManyIslands> {
        if island.spare || island.group == OTHER_PLACES || self.layout.find(&island.name).is_some()
        {
            return self.restore(island, report);
        }
        let region = island.region.clone().filter(|region| self.layout.find(region).is_some());
        let name = region.unwrap_or_else(|| island.name.clone());
        self.put(&name, || island, Report { fresh_until: report.confirmed_at, ..report })
    }

    /// After the clock is set back, reports from its future would stay fresh and shut out new ones.
    pub fn expire_the_future(&mut self, now: Moment) {
        for report in self.reports_mut().filter(|report| report.confirmed_at > now) {
            *report = Report {
                counted_at: now,
                fresh_until: now,
                confirmed_at: now,
                waiting_since: now,
                ..*report
            };
        }
        self.relays.0.iter_mut().for_each(|last| last.at = last.at.min(now));
    }
}
