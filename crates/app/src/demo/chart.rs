//! The charts of a run's last three quarters of an hour.

use std::ops::Range;

use islewatch_core::Moment;
use islewatch_sim::{Sample, Scenario, Traced, Transport};

use crate::text;

/// The scale moves in steps of this much, so that it holds still while the lines move.
const SCALE_STEP: u32 = 20;

/// Two lines over the same samples.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunChart {
    pub title: &'static str,
    /// When each sample was taken, oldest first.
    pub times: Vec<Moment>,
    pub lines: [ChartLine; 2],
}

/// A value for each of its chart's times. `None` is a gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChartLine {
    pub kind: LineKind,
    pub values: Vec<Option<u32>>,
}

/// What a line measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    TrueResidents,
    DisplayedResidents,
    Registered,
    RegistrationRequests,
    IslandsReporting,
    IslandsWithMentorsKnown,
}

impl RunChart {
    /// The residents' chart, after another if the scenario or the network has more to show.
    pub fn all_of(run: &Traced, scenario: Option<Scenario>) -> Vec<Self> {
        use LineKind::*;
        let chart = |title, kinds: [LineKind; 2]| Self {
            title,
            times: run.samples().iter().map(|sample| sample.at).collect(),
            lines: kinds.map(|kind| ChartLine {
                kind,
                values: run.samples().iter().map(|sample| kind.value(sample)).collect(),
            }),
        };
        let mut charts = Vec::new();
        if scenario == Some(Scenario::RollingUpgrade) {
            let kinds = [IslandsReporting, IslandsWithMentorsKnown];
            charts.push(chart(text!(network_chart_islands), kinds));
        } else if run.simulation().transport() == Transport::Http {
            let kinds = [Registered, RegistrationRequests];
            charts.push(chart(text!(network_chart_registrations), kinds));
        }
        charts.push(chart(text!(network_chart_residents), [TrueResidents, DisplayedResidents]));
        charts
    }

    /// Round numbers around every value.
    pub fn scale(&self) -> Range<u32> {
        let floor = |value: Option<u32>| value.unwrap_or(0) / SCALE_STEP * SCALE_STEP;
        let lowest = self.lines.iter().filter_map(ChartLine::lowest).min();
        let peak = self.lines.iter().filter_map(ChartLine::peak).max();
        floor(lowest)..floor(peak) + SCALE_STEP
    }
}

impl ChartLine {
    pub fn latest(&self) -> Option<u32> {
        *self.values.last()?
    }

    pub fn lowest(&self) -> Option<u32> {
        self.values.iter().flatten().copied().min()
    }

    pub fn peak(&self) -> Option<u32> {
        self.values.iter().flatten().copied().max()
    }
}

impl LineKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::TrueResidents => text!(network_line_true),
            Self::DisplayedResidents => text!(network_line_displayed),
            Self::Registered => text!(network_line_registered),
            Self::RegistrationRequests => text!(network_line_requests),
            Self::IslandsReporting => text!(network_line_reporting),
            Self::IslandsWithMentorsKnown => text!(network_line_mentors),
        }
    }

    fn value(self, sample: &Sample) -> Option<u32> {
        match self {
            Self::TrueResidents => Some(sample.true_residents),
            Self::DisplayedResidents => Some(sample.displayed?.residents),
            Self::Registered => Some(sample.registered),
            Self::RegistrationRequests => Some(sample.registrations),
            Self::IslandsReporting => Some(sample.displayed?.islands),
            Self::IslandsWithMentorsKnown => Some(sample.displayed?.islands_with_mentors_known),
        }
    }
}
