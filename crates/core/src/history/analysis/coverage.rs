//! Which hours of the week, and which islands, most lack mentors.

use std::cmp::Ordering;

use super::zone::Zone;
use crate::history::aggregate::{Aggregate, Measure};
use crate::history::span::{HOUR, MINUTE, Span, floor};

/// Less of a shift than this says too little about the rest of it.
const LEAST_OBSERVED: i64 = 5 * MINUTE;

/// One hour of the week, over all the weeks of a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    /// From 0 for Monday.
    pub weekday: usize,
    pub hour: usize,
    /// A whole hour for each time that the span touches it, observed or not.
    pub seconds: i64,
    pub figures: Aggregate,
}

/// The week's 168 shifts from Monday at midnight, given the rows of the hours that a span touches.
///
/// In a zone that is not whole hours from UTC, a shift starts that many minutes past its hour.
pub fn shifts(hours: &[Aggregate], span: Span, zone: &Zone) -> Vec<Shift> {
    let mut shifts: Vec<_> = (0..7 * 24)
        .map(|at| Shift { weekday: at / 24, hour: at % 24, ..Shift::default() })
        .collect();
    let index = |hour| zone.weekday(hour) * 24 + zone.hour(hour);
    for hour in (floor(span.from, HOUR)..span.to).step_by(HOUR as usize) {
        shifts[index(hour)].seconds += HOUR;
    }
    for row in hours {
        shifts[index(floor(row.span.from, HOUR))].figures.add(row);
    }
    shifts
}

/// Those that need more mentors, worst first: by `unmentored`, then by how many they lack. Those for
/// which `unmentored` has no figure are left out.
pub fn worst<T>(
    items: Vec<T>,
    figures: impl Fn(&T) -> Aggregate,
    unmentored: fn(&Aggregate) -> Option<f64>,
) -> Vec<T> {
    let mut ranked = Vec::new();
    for item in items {
        let figures = figures(&item);
        let lacking = figures.mean(Measure::Lacking).filter(|&lacking| lacking > 0.0);
        if let Some(rank) = unmentored(&figures).zip(lacking) {
            ranked.push((rank, item));
        }
    }
    ranked.sort_by(|(a, _), (b, _)| b.partial_cmp(a).unwrap_or(Ordering::Equal));
    ranked.into_iter().map(|(_, item)| item).collect()
}

impl Aggregate {
    /// Resident-minutes without a mentor.
    pub fn unmentored_minutes(&self) -> Option<f64> {
        Some(self.sum(Measure::WithoutMentor)? as f64 / 60.0)
    }

    /// The same, scaled to a whole hour so that a gap never looks like calm. `None` if too little was observed.
    pub fn unmentored_minutes_an_hour(&self) -> Option<f64> {
        let mean = self.mean(Measure::WithoutMentor)?;
        (self.observed(Measure::WithoutMentor) >= LEAST_OBSERVED).then_some(mean * 60.0)
    }

    /// How many more mentors it would have taken on average, rounded up to whole people.
    pub fn mentors_needed(&self) -> Option<u64> {
        Some(self.sum(Measure::Lacking)?.div_ceil(self.observed(Measure::Lacking) as u64))
    }
}
