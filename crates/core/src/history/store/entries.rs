//! A track's entries: runs in the tier of changes, and rows in those of hours and days.
//!
//! An entry starts with the seconds since the one before and its own length. Its basic numbers follow.
//! In format 2 it ends in a list of further numbers, of which those left out are zero.

use super::error::Unreadable;
use super::numbers::{self, ByteReader, narrow};
use crate::history::aggregate::Aggregate;
use crate::history::instant_totals::{InstantTotals, Run};
use crate::history::span::Span;

/// The formats that can be read. Only the last is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    One = 1,
    Two = 2,
}

/// What a track is a list of.
pub trait Entry: Sized {
    fn span(&self) -> Span;
    fn write_numbers(&self, out: &mut Vec<u8>);
    fn read_numbers(format: Format, span: Span, from: &mut ByteReader) -> Result<Self, Unreadable>;
}

const BASIC_IN_A_ROW: usize = 12;
const BASIC_IN_A_RUN: usize = 7;
/// The fields of [`InstantTotals`], after which a run's visits follow.
const TOTALS_IN_A_RUN: usize = 13;
/// Starts a run that has all its basic numbers. One island's has only residents and mentors, each plus
/// one, which keeps zero for this and for unknown mentors.
const SEVERAL_ISLANDS: u64 = 0;

pub fn write<E: Entry>(entries: &[E], period: Span) -> Vec<u8> {
    let (mut out, mut end) = (Vec::new(), period.from);
    for entry in entries {
        let span = entry.span();
        numbers::write(
            &mut out,
            &[Span::new(end, span.from).seconds() as u64, span.seconds() as u64],
        );
        entry.write_numbers(&mut out);
        end = span.to;
    }
    out
}

pub fn read<E: Entry>(format: Format, bytes: &[u8], period: Span) -> Result<Vec<E>, Unreadable> {
    let (mut reader, mut end, mut entries) = (ByteReader(bytes), period.from, Vec::new());
    while !reader.is_done() {
        let from = end + reader.number()? as i64;
        end = from + reader.number()? as i64;
        if end == from || end > period.to {
            return Err(Unreadable::Damaged);
        }
        entries.push(E::read_numbers(format, Span::new(from, end), &mut reader)?);
    }
    Ok(entries)
}

impl Entry for Aggregate {
    fn span(&self) -> Span {
        self.span
    }

    fn write_numbers(&self, out: &mut Vec<u8>) {
        let (basic, further) = self.numbers.split_at(BASIC_IN_A_ROW);
        numbers::write(out, basic);
        numbers::write_list(out, further);
    }

    fn read_numbers(format: Format, span: Span, from: &mut ByteReader) -> Result<Self, Unreadable> {
        let mut row = Self { span, ..Self::default() };
        let (basic, further) = row.numbers.split_at_mut(BASIC_IN_A_ROW);
        from.fill(basic)?;
        if format == Format::Two {
            from.list(further)?;
        }
        if row.is_gap() { Err(Unreadable::Damaged) } else { Ok(row) }
    }
}

impl Entry for Run {
    fn span(&self) -> Span {
        self.span
    }

    fn write_numbers(&self, out: &mut Vec<u8>) {
        let all = numbers_of(self);
        let (basic, further) = all.split_at(BASIC_IN_A_RUN);
        let InstantTotals { islands, residents, judged_islands, mentors, .. } = self.totals;
        if islands == 1 {
            numbers::write(
                out,
                &[u64::from(residents) + 1, u64::from(mentors) + u64::from(judged_islands)],
            );
        } else {
            numbers::write(out, &[SEVERAL_ISLANDS]);
            numbers::write(out, basic);
        }
        numbers::write_list(out, further);
    }

    fn read_numbers(format: Format, span: Span, from: &mut ByteReader) -> Result<Self, Unreadable> {
        let mut run = Self { span, ..Self::default() };
        match from.number()? {
            SEVERAL_ISLANDS => {
                for field in run.totals.fields().into_iter().take(BASIC_IN_A_RUN) {
                    *field = narrow(from.number()?)?;
                }
            }
            residents => {
                let mentors = from.number()?.checked_sub(1).map(narrow).transpose()?;
                run.totals = InstantTotals::of_island(narrow(residents - 1)?, mentors);
            }
        }
        if format == Format::Two {
            let mut further = [0; TOTALS_IN_A_RUN - BASIC_IN_A_RUN + 4];
            from.list(&mut further)?;
            let (totals, visits) = further.split_at(TOTALS_IN_A_RUN - BASIC_IN_A_RUN);
            for (field, number) in run.totals.fields().into_iter().skip(BASIC_IN_A_RUN).zip(totals)
            {
                *field = narrow(*number)?;
            }
            run.visits.copy_from_slice(visits);
        }
        if run.totals.is_gap() { Err(Unreadable::Damaged) } else { Ok(run) }
    }
}

fn numbers_of(&Run { mut totals, visits, .. }: &Run) -> [u64; TOTALS_IN_A_RUN + 4] {
    let mut all = [0; TOTALS_IN_A_RUN + 4];
    all[..TOTALS_IN_A_RUN].copy_from_slice(&totals.fields().map(|field| u64::from(*field)));
    all[TOTALS_IN_A_RUN..].copy_from_slice(&visits);
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::{Measure, Visits};

    const PERIOD: Span = Span::new(0, 3600);

    fn stored<E: Entry>(entries: &[E]) -> Vec<E> {
        read(Format::Two, &write(entries, PERIOD), PERIOD).unwrap()
    }

    #[test]
    fn newcomers_waiting_and_visits_are_stored_and_not_counted_is_not_zero() {
        let plain = InstantTotals::of_island(9, Some(1));
        let none =
            InstantTotals { newcomer_islands: 1, waiting_islands: 1, visit_islands: 1, ..plain };
        let some = InstantTotals { newcomers: 7, waiting: 2, ..none };
        let runs = [
            Run::new(Span::new(0, 10), plain),
            Run::new(Span::new(10, 20), none),
            Run { span: Span::new(20, 30), totals: some, visits: [4, 3, 1, 200] },
        ];
        assert_eq!(stored(&runs), runs);

        let rows = stored(&runs.each_ref().map(Aggregate::of));
        let figures = |row: &Aggregate| {
            (
                row.mean(Measure::Newcomers),
                row.peak(Measure::Waiting),
                row.visits().map(|it| it.met),
            )
        };
        assert_eq!(figures(&rows[0]), (None, None, None));
        assert_eq!(figures(&rows[1]), (Some(0.0), Some(0), Some(0)));
        let total = Aggregate::total(&rows);
        assert_eq!(figures(&total), (Some(3.5), Some(2), Some(3)));
        assert_eq!(total.visits(), Some(Visits { arrived: 4, met: 3, missed: 1, waited: 200 }));
    }
}
