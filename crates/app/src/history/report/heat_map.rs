//! The week's hours, shaded by how much they lack mentors.

use std::ops::Range;

use islewatch_core::history::{Measure, Shift};

use super::load::HistoryReport;
use crate::history::calendar::weekdays;
use crate::history::figures::percent;
use crate::text;

/// The shades of need, not counting none.
pub const SHADES: usize = 6;

/// Resident-minutes without a mentor, by weekday and hour.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap {
    pub unit: String,
    pub hours: Vec<String>,
    /// Each weekday's name and hours.
    pub days: Vec<(&'static str, Vec<HeatCell>)>,
}

/// One shift.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatCell {
    /// Empty unless there is a figure.
    pub figure: String,
    /// From 0 for no need to [`SHADES`].
    pub shade: Option<usize>,
    /// The share that was observed. `None` for a shift outside the span.
    pub observed: Option<f64>,
    pub description: String,
}

impl HistoryReport {
    pub fn heat_map(&self) -> HeatMap {
        let needs =
            self.shifts.iter().filter_map(|shift| shift.figures.unmentored_minutes_an_hour());
        let scale = needs
            .fold(f64::INFINITY..0.0, |scale, need| scale.start.min(need)..scale.end.max(need));
        let cells = |day: &[Shift]| day.iter().map(|shift| self.cell(shift, &scale)).collect();
        HeatMap {
            unit: text!(history_coverage_unit, zone = self.calendar.name),
            hours: (0..24).map(|hour| self.calendar.shift_start(hour).replace(":00", "")).collect(),
            days: weekdays().into_iter().zip(self.shifts.chunks(24).map(cells)).collect(),
        }
    }

    fn cell(&self, shift: &Shift, scale: &Range<f64>) -> HeatCell {
        let minutes = shift.figures.unmentored_minutes_an_hour();
        let share = shift.figures.share_observed(Measure::WithoutMentor, shift.seconds);
        let observed = (shift.seconds > 0).then_some(share);
        let shift = self.calendar.shift(shift);
        let description = match minutes.map(f64::round) {
            None if observed.is_none() => text!(history_shift_outside, shift),
            None if share == 0.0 => text!(history_shift_unobserved, shift),
            None => text!(history_shift_too_little, shift),
            Some(minutes) if share < 1.0 => {
                text!(history_shift_partly_observed, shift, minutes, percent = percent(share))
            }
            Some(minutes) => text!(history_shift_observed, shift, minutes),
        };
        HeatCell {
            figure: minutes.map(brief).unwrap_or_default(),
            shade: minutes.map(|minutes| shade(minutes, scale)),
            observed,
            description,
        }
    }
}

/// The shades span the hours shown, so that the worst stand out even where all are bad.
fn shade(minutes: f64, scale: &Range<f64>) -> usize {
    let share =
        if scale.is_empty() { 0.5 } else { (minutes - scale.start) / (scale.end - scale.start) };
    if minutes > 0.0 { (share * SHADES as f64).ceil().max(1.0) as usize } else { 0 }
}

/// At most four characters.
fn brief(minutes: f64) -> String {
    match minutes {
        ..999.5 => minutes.round().to_string(),
        ..9_950.0 => text!(history_thousands, number = format!("{:.1}", minutes / 1e3)),
        ..999_500.0 => text!(history_thousands, number = (minutes / 1e3).round()),
        _ => text!(history_millions, number = (minutes / 1e6).round()),
    }
}
