//! What is recorded of one instant, and of a time in which that did not change.

use super::span::Span;
use crate::Tile;

/// Residents for each mentor in [`InstantTotals::lacking`]. A single island's runs are stored without
/// that figure, so this is part of the stored format.
const RESIDENTS_PER_MENTOR: u32 = 5;

/// The fresh counts of some islands at one instant, added up. With no islands it is a gap.
///
/// A figure that some sensors cannot give comes with the number of islands that gave it. Where that is
/// zero, the figure was not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct InstantTotals {
    pub islands: u32,
    pub residents: u32,
    /// Islands whose sensors count mentors. The next four fields are about these alone.
    pub judged_islands: u32,
    pub judged_residents: u32,
    pub mentors: u32,
    pub without_mentor: u32,
    /// How many more mentors they need.
    pub lacking: u32,
    /// Islands that should report and do not. They are in none of the other fields.
    pub missing_islands: u32,
    pub newcomer_islands: u32,
    pub newcomers: u32,
    pub waiting_islands: u32,
    pub waiting: u32,
    /// Islands whose sensors count visits.
    pub visit_islands: u32,
}

/// Totals, and the time for which they held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Run {
    pub span: Span,
    pub totals: InstantTotals,
    /// The visits that were reported in its first second: arrived, met, missed, and seconds waited.
    pub visits: [u64; 4],
}

impl InstantTotals {
    pub fn of_tile(tile: &Tile) -> Self {
        match tile.live() {
            Some(count) => Self::of_island(count.residents, count.mentors),
            None => Self { missing_islands: tile.is_not_reporting().into(), ..Self::default() },
        }
    }

    pub fn of_tiles<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> Self {
        let mut totals = Self::default();
        for tile in tiles {
            totals.add(Self::of_tile(tile));
        }
        totals
    }

    pub fn of_island(residents: u16, mentors: Option<u16>) -> Self {
        let residents = u32::from(residents);
        let counted = Self { islands: 1, residents, ..Self::default() };
        let Some(mentors) = mentors.map(u32::from) else { return counted };
        Self {
            judged_islands: 1,
            judged_residents: residents,
            mentors,
            without_mentor: if mentors == 0 { residents } else { 0 },
            lacking: residents.div_ceil(RESIDENTS_PER_MENTOR).saturating_sub(mentors),
            ..counted
        }
    }

    pub fn is_gap(&self) -> bool {
        self.islands == 0
    }

    /// Every field, in the order in which they are stored.
    pub fn fields(&mut self) -> [&mut u32; 13] {
        [
            &mut self.islands,
            &mut self.residents,
            &mut self.judged_islands,
            &mut self.judged_residents,
            &mut self.mentors,
            &mut self.without_mentor,
            &mut self.lacking,
            &mut self.missing_islands,
            &mut self.newcomer_islands,
            &mut self.newcomers,
            &mut self.waiting_islands,
            &mut self.waiting,
            &mut self.visit_islands,
        ]
    }

    fn add(&mut self, mut other: Self) {
        for (sum, field) in self.fields().into_iter().zip(other.fields()) {
            *sum = sum.saturating_add(*field);
        }
    }
}

impl Run {
    pub fn new(span: Span, totals: InstantTotals) -> Self {
        Self { span, totals, ..Self::default() }
    }

    /// The part that is in `span`, which may be empty.
    pub fn within(&self, span: Span) -> Self {
        let visits = if span.contains(self.span.from) { self.visits } else { [0; 4] };
        Self { span: self.span.within(span), totals: self.totals, visits }
    }

    /// Adds this run to the end of `runs`, as part of the last one if nothing changed. A gap is left out.
    pub fn append_to(self, runs: &mut Vec<Self>) {
        if self.span.is_empty() || self.totals.is_gap() {
            return;
        }
        match runs.last_mut() {
            Some(last) if self.continues(last) => last.span.to = self.span.to,
            _ => runs.push(self),
        }
    }

    fn continues(&self, earlier: &Self) -> bool {
        earlier.span.to == self.span.from && earlier.totals == self.totals && self.visits == [0; 4]
    }
}
