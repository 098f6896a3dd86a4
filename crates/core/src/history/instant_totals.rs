use super::Span;
use crate::{Count, Need, RESIDENTS_PER_MENTOR};

/// The fresh counts of some islands at one instant, added up. With no islands it is a gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct InstantTotals {
    pub islands: u32,
    pub residents: u32,
    /// Islands whose sensors count mentors. The fields below are about these alone.
    pub judged_islands: u32,
    pub judged_residents: u32,
    pub mentors: u32,
    pub without_mentor: u32,
    /// How many more mentors they need.
    pub lacking: u32,
}

/// A level, and the time for which it held.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub span: Span,
    pub level: InstantTotals,
}

impl InstantTotals {
    pub fn of(count: Option<Count>) -> Self {
        let Some(count) = count else { return Self::default() };
        let residents = count.residents.into();
        let seen = Self { islands: 1, residents, ..Self::default() };
        let Some((mentors, unmet)) = count.mentors.zip(count.unmet()) else { return seen };
        Self {
            judged_islands: 1,
            judged_residents: residents,
            mentors: mentors.into(),
            without_mentor: if count.need() == Need::Alone { residents } else { 0 },
            lacking: unmet.div_ceil(RESIDENTS_PER_MENTOR).into(),
            ..seen
        }
    }

    /// The most islands with the highest counts still fit in a `u32`.
    pub fn add(&mut self, other: &Self) {
        self.islands += other.islands;
        self.residents += other.residents;
        self.judged_islands += other.judged_islands;
        self.judged_residents += other.judged_residents;
        self.mentors += other.mentors;
        self.without_mentor += other.without_mentor;
        self.lacking += other.lacking;
    }
}

impl Run {
    /// Adds this run to the end of `runs`, as part of the last one if nothing changed.
    pub fn append_to(self, runs: &mut Vec<Self>) {
        match runs.last_mut() {
            _ if self.span.is_empty() || self.level.islands == 0 => {}
            Some(last) if last.span.to == self.span.from && last.level == self.level => {
                last.span.to = self.span.to
            }
            _ => runs.push(self),
        }
    }
}
