//! The span's averages, each with how much of the span it rests on.

use islewatch_core::history::Measure;

use super::load::HistoryReport;
use crate::history::figures::{number, or_dash, percent};
use crate::text;

/// One figure above the chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Average {
    /// The value of `data-average`.
    pub name: &'static str,
    pub figure: String,
    pub label: &'static str,
    pub basis: String,
}

impl HistoryReport {
    pub fn averages(&self) -> [Average; 4] {
        let observed = |measure| percent(self.total.share_observed(measure, self.span.seconds()));
        let average = |measure, name, label| {
            let percent = observed(measure);
            let basis = match self.total.peak(measure) {
                Some(peak) => text!(history_peak_and_observed, peak, percent),
                None => text!(history_observed, percent),
            };
            Average { name, figure: or_dash(number(self.total.mean(measure))), label, basis }
        };
        let covered =
            self.total.covered().map(|share| text!(history_percent, percent = percent(share)));
        [
            average(Measure::Residents, "residents", text!(history_average_residents)),
            average(Measure::Mentors, "mentors", text!(history_average_mentors)),
            average(
                Measure::WithoutMentor,
                "without-mentor",
                text!(history_average_without_mentor),
            ),
            Average {
                name: "covered",
                figure: or_dash(covered.unwrap_or_default()),
                label: text!(history_covered),
                basis: text!(history_observed, percent = observed(Measure::Mentors)),
            },
        ]
    }
}
