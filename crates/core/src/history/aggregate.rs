use super::Span;
use super::instant_totals::Run;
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
}

/// All that is known of a subject over some time. Figures add up exactly, and keep their peaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aggregate {
    /// From the first observed second to the last. There may be gaps between.
    pub span: Span,
    pub(super) numbers: [u64; NUMBERS],
}

/// The names of a row's numbers: its span, then `Aggregate::numbers`.
pub(super) const COLUMNS: [&str; 2 + NUMBERS] = [
    "from",
    "to",
    "observed_seconds",
    "judged_seconds",
    "island_seconds",
    "judged_resident_seconds",
    "resident_seconds",
    "mentor_seconds",
    "without_mentor_seconds",
    "lacking_mentor_seconds",
    "peak_residents",
    "peak_mentors",
    "peak_without_mentor",
    "peak_lacking_mentors",
];
pub(super) const NUMBERS: usize = 12;
const OBSERVED: usize = 0;
const JUDGED: usize = 1;
const ISLANDS: usize = 2;
const JUDGED_RESIDENTS: usize = 3;
/// One for each [`Measure`], as are the peaks.
const SUMS: usize = 4;
const PEAKS: usize = 8;

impl Aggregate {
    pub(super) fn of(Run { span, level }: Run) -> Self {
        let judged = level.judged_islands.min(1);
        let measures = [level.residents, level.mentors, level.without_mentor, level.lacking];
        let weights = [1, judged, level.islands, level.judged_residents];
        let mut numbers = [0; NUMBERS];
        for at in 0..measures.len() {
            numbers[at] = u64::from(weights[at]) * span.seconds() as u64;
            numbers[SUMS + at] = u64::from(measures[at]) * span.seconds() as u64;
            numbers[PEAKS + at] = measures[at].into();
        }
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
            self.span =
                Span::new(self.span.from.min(other.span.from), self.span.to.max(other.span.to));
            for at in 0..PEAKS {
                self.numbers[at] = self.numbers[at].saturating_add(other.numbers[at]);
            }
            for at in PEAKS..NUMBERS {
                self.numbers[at] = self.numbers[at].max(other.numbers[at]);
            }
        }
    }

    /// Whether nothing at all was observed.
    pub fn is_gap(&self) -> bool {
        self.numbers[OBSERVED] == 0
    }

    /// The seconds in which `measure` was known. Older sensors know only residents.
    pub fn observed(&self, measure: Measure) -> i64 {
        self.numbers[if measure == Measure::Residents { OBSERVED } else { JUDGED }] as i64
    }

    /// `measure` times seconds, such as resident-seconds.
    pub fn sum(&self, measure: Measure) -> Option<u64> {
        (self.observed(measure) > 0).then_some(self.numbers[SUMS + measure as usize])
    }

    /// The average over the observed time.
    pub fn mean(&self, measure: Measure) -> Option<f64> {
        Some(self.sum(measure)? as f64 / self.observed(measure) as f64)
    }

    pub fn peak(&self, measure: Measure) -> Option<u64> {
        (self.observed(measure) > 0).then_some(self.numbers[PEAKS + measure as usize])
    }

    /// How many islands reported, on average.
    pub fn islands(&self) -> Option<f64> {
        (!self.is_gap()).then(|| self.numbers[ISLANDS] as f64 / self.numbers[OBSERVED] as f64)
    }

    /// The share of resident time that had a mentor, among residents of whom that is known.
    pub fn covered(&self) -> Option<f64> {
        let (judged, alone) = (self.numbers[JUDGED_RESIDENTS], self.sum(Measure::WithoutMentor)?);
        (judged > 0).then(|| 1.0 - alone as f64 / judged as f64)
    }

    /// One island's count: exact for a single second, rounded over a longer time.
    pub fn count(&self) -> Option<Count> {
        let rounded = |measure| Some(self.mean(measure)?.round() as u16);
        Some(Count { residents: rounded(Measure::Residents)?, mentors: rounded(Measure::Mentors) })
    }
}
