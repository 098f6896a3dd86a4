use std::cmp::Ordering;

use super::span::{HOUR, Span, floor};
use super::{Aggregate, Measure, Zone};

/// One hour of the week, over all the weeks of a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    /// From 0 for Monday.
    pub weekday: usize,
    pub hour: usize,
    /// The seconds of the span that fall in it, observed or not.
    pub seconds: i64,
    pub figures: Aggregate,
}

/// The week's 168 shifts from Monday at midnight, given a span's rows of an hour or less.
///
/// In a zone that is not whole hours from UTC, a shift starts that many minutes past its hour.
pub fn shifts(hours: &[Aggregate], span: Span, zone: &Zone) -> Vec<Shift> {
    let mut shifts: Vec<_> = (0..7 * 24)
        .map(|at| Shift { weekday: at / 24, hour: at % 24, ..Shift::default() })
        .collect();
    let index = |hour| zone.weekday(hour) * 24 + zone.hour(hour);
    for hour in (floor(span.from, HOUR)..span.to).step_by(HOUR as usize) {
        shifts[index(hour)].seconds += Span::new(hour, hour + HOUR).within(span).seconds();
    }
    for row in hours {
        shifts[index(floor(row.span.from, HOUR))].figures.add(row);
    }
    shifts
}

/// Those that need more mentors, worst first: by `unmentored`, then by how many they lack.
pub fn worst<T>(
    items: Vec<T>,
    figures: impl Fn(&T) -> Aggregate,
    unmentored: fn(&Aggregate) -> Option<f64>,
) -> Vec<T> {
    let rank = |figures: Aggregate| (unmentored(&figures), figures.mean(Measure::Lacking));
    let mut ranked: Vec<_> = items.into_iter().map(|item| (rank(figures(&item)), item)).collect();
    ranked.retain(|((_, lacking), _)| *lacking > Some(0.0));
    ranked.sort_by(|(a, _), (b, _)| b.partial_cmp(a).unwrap_or(Ordering::Equal));
    ranked.into_iter().map(|(_, item)| item).collect()
}

impl Aggregate {
    /// Resident-minutes without a mentor.
    pub fn unmentored_minutes(&self) -> Option<f64> {
        Some(self.sum(Measure::WithoutMentor)? as f64 / 60.0)
    }

    /// Resident-minutes without a mentor in an observed hour, so that a gap never looks like calm.
    pub fn unmentored_minutes_an_hour(&self) -> Option<f64> {
        Some(self.mean(Measure::WithoutMentor)? * 60.0)
    }

    /// How many more mentors it would have taken on average, rounded up to whole people.
    pub fn mentors_needed(&self) -> Option<u64> {
        Some(self.sum(Measure::Lacking)?.div_ceil(self.observed(Measure::Lacking) as u64))
    }
}
