//! Sums and peaks over a time, which is what hours and days are stored as and what queries answer with.

use super::instant_totals::Run;
use super::span::Span;
use crate::Count;

/// What history follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Residents,
    Mentors,
    /// Residents on islands known to have no mentor.
    WithoutMentor,
    /// How many more mentors it would take to look after everyone.
    Lacking,
    Newcomers,
    Waiting,
}

/// Newcomers' visits over some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visits {
    pub arrived: u64,
    pub met: u64,
    pub missed: u64,
    /// The seconds that those who were met had waited.
    pub waited: u64,
}

/// All that is known of a subject over some time. Figures add up exactly, and keep their peaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aggregate {
    /// From the first observed second to the last. There may be gaps between.
    pub span: Span,
    pub(super) numbers: [u64; NUMBERS],
}

// Where each figure is in `Aggregate::numbers`. The order is part of the stored format.
pub(super) const NUMBERS: usize = 24;
const OBSERVED_SECONDS: usize = 0;
const JUDGED_SECONDS: usize = 1;
const ISLAND_SECONDS: usize = 2;
const JUDGED_RESIDENT_SECONDS: usize = 3;
pub(super) const MISSING_ISLAND_SECONDS: usize = 12;
/// The seconds in which visits were counted. The four figures of [`Visits`] follow.
const VISIT_SECONDS: usize = 19;

/// Where a measure's numbers are.
struct Places {
    /// The seconds in which it was counted. Zero tells "not counted" from a count of zero.
    seconds: usize,
    sum: usize,
    peak: usize,
}

impl Measure {
    const ALL: [Self; 6] = [
        Self::Residents,
        Self::Mentors,
        Self::WithoutMentor,
        Self::Lacking,
        Self::Newcomers,
        Self::Waiting,
    ];

    fn places(self) -> Places {
        match self {
            Self::Residents => Places { seconds: OBSERVED_SECONDS, sum: 4, peak: 8 },
            Self::Mentors => Places { seconds: JUDGED_SECONDS, sum: 5, peak: 9 },
            Self::WithoutMentor => Places { seconds: JUDGED_SECONDS, sum: 6, peak: 10 },
            Self::Lacking => Places { seconds: JUDGED_SECONDS, sum: 7, peak: 11 },
            Self::Newcomers => Places { seconds: 13, sum: 14, peak: 15 },
            Self::Waiting => Places { seconds: 16, sum: 17, peak: 18 },
        }
    }
}

impl Aggregate {
    pub(super) fn of(&Run { span, totals, visits }: &Run) -> Self {
        let over_time = |value: u32| u64::from(value) * span.seconds() as u64;
        let mut numbers = [0; NUMBERS];
        for (measure, islands, value) in [
            (Measure::Residents, totals.islands, totals.residents),
            (Measure::Mentors, totals.judged_islands, totals.mentors),
            (Measure::WithoutMentor, totals.judged_islands, totals.without_mentor),
            (Measure::Lacking, totals.judged_islands, totals.lacking),
            (Measure::Newcomers, totals.newcomer_islands, totals.newcomers),
            (Measure::Waiting, totals.waiting_islands, totals.waiting),
        ] {
            let Places { seconds, sum, peak } = measure.places();
            numbers[seconds] = over_time(islands.min(1));
            numbers[sum] = over_time(value);
            numbers[peak] = value.into();
        }
        numbers[ISLAND_SECONDS] = over_time(totals.islands);
        numbers[JUDGED_RESIDENT_SECONDS] = over_time(totals.judged_residents);
        numbers[MISSING_ISLAND_SECONDS] = over_time(totals.missing_islands);
        numbers[VISIT_SECONDS] = over_time(totals.visit_islands.min(1));
        numbers[VISIT_SECONDS + 1..].copy_from_slice(&visits);
        Self { span, numbers }
    }

    pub fn total<'a>(rows: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        rows.into_iter().for_each(|row| total.add(row));
        total
    }

    /// Takes in the figures of another time.
    pub fn add(&mut self, other: &Self) {
        if self.is_gap() {
            *self = *other;
        } else if !other.is_gap() {
            let peaks = Measure::ALL.map(|measure| measure.places().peak);
            let highest = peaks.map(|at| self.numbers[at].max(other.numbers[at]));
            for (sum, number) in self.numbers.iter_mut().zip(&other.numbers) {
                *sum = sum.saturating_add(*number);
            }
            for (at, peak) in peaks.into_iter().zip(highest) {
                self.numbers[at] = peak;
            }
            self.span = self.span.joined(other.span);
        }
    }

    /// Whether nothing at all was observed.
    pub fn is_gap(&self) -> bool {
        self.numbers[OBSERVED_SECONDS] == 0
    }

    /// The seconds in which `measure` was counted. Older sensors count only residents.
    pub fn observed(&self, measure: Measure) -> i64 {
        self.numbers[measure.places().seconds] as i64
    }

    /// `measure` times seconds, such as resident-seconds.
    pub fn sum(&self, measure: Measure) -> Option<u64> {
        (self.observed(measure) > 0).then_some(self.numbers[measure.places().sum])
    }

    /// The average over the observed time.
    pub fn mean(&self, measure: Measure) -> Option<f64> {
        Some(self.sum(measure)? as f64 / self.observed(measure) as f64)
    }

    pub fn peak(&self, measure: Measure) -> Option<u64> {
        (self.observed(measure) > 0).then_some(self.numbers[measure.places().peak])
    }

    /// `None` where visits were not counted.
    pub fn visits(&self) -> Option<Visits> {
        let [.., seconds, arrived, met, missed, waited] = self.numbers;
        (seconds > 0).then_some(Visits { arrived, met, missed, waited })
    }

    /// How many islands reported, on average.
    pub fn islands(&self) -> Option<f64> {
        let seconds = self.numbers[OBSERVED_SECONDS];
        (seconds > 0).then(|| self.numbers[ISLAND_SECONDS] as f64 / seconds as f64)
    }

    /// Among the islands that should have reported, the share that did not.
    pub fn share_missing(&self) -> f64 {
        let missing = self.numbers[MISSING_ISLAND_SECONDS] as f64;
        missing / (missing + self.numbers[ISLAND_SECONDS] as f64).max(1.0)
    }

    /// Counts as missing the islands by which these figures fall short of `islands`.
    pub fn expect_islands(&mut self, islands: f64) {
        let expected = (islands * self.numbers[OBSERVED_SECONDS] as f64) as u64;
        let short = expected.saturating_sub(self.numbers[ISLAND_SECONDS]);
        self.numbers[MISSING_ISLAND_SECONDS] = self.numbers[MISSING_ISLAND_SECONDS].max(short);
    }

    /// How much of so many seconds `measure` was counted in. Half the islands for all the time is half.
    pub fn share_observed(&self, measure: Measure, seconds: i64) -> f64 {
        let of_the_time = self.observed(measure) as f64 / seconds.max(1) as f64;
        of_the_time.min(1.0) * (1.0 - self.share_missing())
    }

    /// The share of resident time that had a mentor, among residents of whom that is known.
    pub fn covered(&self) -> Option<f64> {
        let judged = self.numbers[JUDGED_RESIDENT_SECONDS];
        let alone = self.sum(Measure::WithoutMentor)?;
        (judged > 0).then(|| 1.0 - alone as f64 / judged as f64)
    }

    /// One island's count: exact for a single second, rounded over a longer time.
    pub fn count(&self) -> Option<Count> {
        let rounded = |measure| Some(self.mean(measure)?.round() as u16);
        let count = Count::new(rounded(Measure::Residents)?, 0);
        Some(Count { mentors: rounded(Measure::Mentors), ..count })
    }
}
