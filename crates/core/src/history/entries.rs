//! A track's entries, oldest first. Each starts with the seconds since the one before, and its length.
//!
//! Changes are runs. Hours and days are figures, one for each that was observed.

use super::aggregate::NUMBERS;
use super::instant_totals::{InstantTotals, Run};
use super::numbers::{self, Reader};
use super::{Aggregate, FormatError, Span};
use crate::Count;

/// Stands for a run's residents where a whole [`InstantTotals`] follows instead of one island's count.
const SEVERAL_ISLANDS: u64 = 0;

pub(super) fn write_runs(runs: &[Run], period: Span) -> Vec<u8> {
    let (mut out, mut end) = (Vec::new(), period.from);
    for &Run { span, mut level } in runs {
        write_span(&mut out, span, &mut end);
        if level.islands == 1 {
            // Both are one too high, which keeps zero for "several" and for "unknown".
            let mentors = level.mentors + level.judged_islands;
            numbers::write(&mut out, &[u64::from(level.residents) + 1, mentors.into()]);
        } else {
            numbers::write(&mut out, &[SEVERAL_ISLANDS]);
            numbers::write(&mut out, &stored_fields(&mut level).map(|field| u64::from(*field)));
        }
    }
    out
}

pub(super) fn read_runs(entries: &[u8], period: Span) -> Result<Vec<Run>, FormatError> {
    let (mut reader, mut rest, mut runs) = (Reader(entries), period, Vec::new());
    while !reader.is_done() {
        let span = read_span(&mut reader, &mut rest)?;
        let level = match reader.number()? {
            SEVERAL_ISLANDS => {
                let mut level = InstantTotals::default();
                for field in stored_fields(&mut level) {
                    *field = reader.number()? as u32;
                }
                level
            }
            residents => {
                let mentors = reader.number()?.checked_sub(1).map(|mentors| mentors as u16);
                InstantTotals::of(Some(Count { residents: (residents - 1) as u16, mentors }))
            }
        };
        runs.push(Run { span, level });
    }
    Ok(runs)
}

pub(super) fn write_figures(rows: &[Aggregate], period: Span) -> Vec<u8> {
    let (mut out, mut end) = (Vec::new(), period.from);
    for row in rows {
        write_span(&mut out, row.span, &mut end);
        numbers::write(&mut out, &row.numbers);
    }
    out
}

pub(super) fn read_figures(entries: &[u8], period: Span) -> Result<Vec<Aggregate>, FormatError> {
    let (mut reader, mut rest, mut rows) = (Reader(entries), period, Vec::new());
    while !reader.is_done() {
        let mut row = Aggregate { span: read_span(&mut reader, &mut rest)?, numbers: [0; NUMBERS] };
        reader.fill(&mut row.numbers)?;
        rows.push(row);
    }
    Ok(rows)
}

/// In the order in which they are stored.
fn stored_fields(level: &mut InstantTotals) -> [&mut u32; 7] {
    [
        &mut level.islands,
        &mut level.residents,
        &mut level.judged_islands,
        &mut level.judged_residents,
        &mut level.mentors,
        &mut level.without_mentor,
        &mut level.lacking,
    ]
}

fn write_span(out: &mut Vec<u8>, span: Span, end: &mut i64) {
    numbers::write(out, &[Span::new(*end, span.from).seconds() as u64, span.seconds() as u64]);
    *end = span.to;
}

/// Takes the next entry's time from the front of `rest`.
fn read_span(reader: &mut Reader, rest: &mut Span) -> Result<Span, FormatError> {
    let from = rest.from + reader.number()? as i64;
    rest.from = from + reader.number()? as i64;
    if from < rest.from && rest.from <= rest.to {
        Ok(Span::new(from, rest.from))
    } else {
        Err(FormatError::Damaged)
    }
}
