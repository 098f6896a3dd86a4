use std::collections::BTreeMap;
use std::ops::Range;

use super::chunk::{self, Track};
use super::entries::{read_figures, read_runs};
use super::instant_totals::Run;
use super::key::{ISLAND_LANES, Tier, lane_of, period_of};
use super::span::{DAY, floor};
use super::{Aggregate, ChunkKey, FormatError, HistoryReply, Series, Span, Subject};
use crate::name_key;

/// A question about the past. Every store answers it with the code below.
///
/// Where only hourly figures are left, an hour that the span touches counts whole, in the row of its
/// first observed second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryQuery {
    pub subject: Subject,
    pub span: Span,
    pub by: By,
}

/// How an answer is broken down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// One series, with a row for each multiple of so many seconds in which anything was observed.
    Step(i64),
    /// A series of one row for each of the subject's islands. Over one second, it is a past board.
    Island,
}

impl HistoryQuery {
    /// The chunks that [`Self::answer`] needs. The ranges do not overlap.
    pub fn reads(&self) -> Vec<Range<ChunkKey>> {
        let lanes = match (&self.subject, self.by) {
            (Subject::Everything | Subject::Group(_), By::Island) => ISLAND_LANES,
            (subject, _) => subject.lane()..subject.lane() + 1,
        };
        let mut reads: Vec<Range<ChunkKey>> = Vec::new();
        for lane in lanes {
            for tier in Tier::ALL {
                for span in self.parts(tier).into_iter().filter(|span| !span.is_empty()) {
                    let keys = tier.keys(lane, span);
                    match reads.last_mut() {
                        Some(last) if last.contains(&keys.start) => last.end = keys.end,
                        _ => reads.push(keys),
                    }
                }
            }
        }
        reads
    }

    /// The answer, given the stored chunks among [`Self::reads`] in the order of those ranges and
    /// of their keys.
    pub fn answer(&self, stored: &[Vec<u8>]) -> Result<HistoryReply, FormatError> {
        match self.by {
            By::Step(_) => Ok(HistoryReply {
                series: vec![Series { rows: self.rows(stored)?, ..Series::default() }],
            }),
            By::Island => self.islands(stored),
        }
    }

    /// The subject's rows, oldest first: all of an answer by step.
    pub fn rows(&self, stored: &[Vec<u8>]) -> Result<Vec<Aggregate>, FormatError> {
        let (wanted, mut rows) = (name_key(self.subject.name()), Vec::<Aggregate>::new());
        self.visit(stored, &|track| name_key(track.name) == wanted, &mut |_, found| {
            for figures in found {
                let start = floor(figures.span.from, self.step());
                // Nearly always at the end, but hourly figures come after the changes.
                let at = rows.iter().rposition(|row| row.span.from < start).map_or(0, |at| at + 1);
                match rows.get_mut(at).filter(|row| row.span.from < start + self.step()) {
                    Some(row) => row.add(figures),
                    None => rows.insert(at, *figures),
                }
            }
        })?;
        Ok(rows)
    }

    fn islands(&self, stored: &[Vec<u8>]) -> Result<HistoryReply, FormatError> {
        let (wanted, mut islands) =
            (name_key(self.subject.name()), BTreeMap::<String, Series>::new());
        let is_wanted = |track: &Track| self.subject.includes(&wanted, track.name, track.group);
        self.visit(stored, &is_wanted, &mut |track, found| {
            let (series, mut total) =
                (islands.entry(name_key(track.name)).or_default(), Aggregate::total(found));
            let held = series.rows.pop().unwrap_or_default();
            if held.span.to < total.span.to {
                (series.island, series.group) = (track.name.into(), track.group.into());
            }
            total.add(&held);
            series.rows.push(total);
        })?;
        Ok(HistoryReply { series: islands.into_values().collect() })
    }

    /// Passes on every observed second of the wanted tracks exactly once.
    fn visit(
        &self,
        stored: &[Vec<u8>],
        is_wanted: &dyn Fn(&Track) -> bool,
        take: &mut dyn FnMut(&Track, &[Aggregate]),
    ) -> Result<(), FormatError> {
        let (mut detailed, mut found) = (Vec::new(), Vec::new());
        for chunk in stored {
            let (key, body) = chunk::open(chunk)?;
            let (tier, period) = (Tier::of(key), period_of(key));
            let parts = self.parts(tier);
            for track in chunk::tracks(body)?.iter().filter(|track| is_wanted(track)) {
                found.clear();
                if tier == Tier::Changes {
                    read_runs(track.entries, period)?
                        .iter()
                        .for_each(|run| self.cut(run, &mut found));
                } else {
                    for row in read_figures(track.entries, period)? {
                        let touched = parts.iter().any(|part| !part.within(row.span).is_empty());
                        if touched
                            && !detailed.contains(&Tier::Changes.key(lane_of(key), row.span.from))
                        {
                            found.push(row);
                        }
                    }
                }
                if !found.is_empty() {
                    take(track, &found);
                }
            }
            if tier == Tier::Changes {
                detailed.push(key);
            }
        }
        Ok(())
    }

    /// The figures of a run's share of the span, cut at every step.
    fn cut(&self, run: &Run, found: &mut Vec<Aggregate>) {
        let mut rest = run.span.within(self.span);
        while !rest.is_empty() {
            let end = rest.to.min(floor(rest.from, self.step()) + self.step());
            found.push(Aggregate::of(Run { span: Span::new(rest.from, end), ..*run }));
            rest.from = end;
        }
    }

    /// The time to read from a tier: what lies on either side of all that a coarser one can give.
    /// Hours are also read behind the changes, which may have expired.
    fn parts(&self, tier: Tier) -> [Span; 2] {
        let whole = |tier: Tier| {
            let whole = self.span.rounded_in(tier.grain());
            let fits = self.step() % tier.grain() == 0 && !whole.is_empty();
            if fits { whole } else { Span::new(self.span.to, self.span.to) }
        };
        let beside = |whole: Span| {
            [Span::new(self.span.from, whole.from), Span::new(whole.to, self.span.to)]
        };
        match tier {
            Tier::Changes => beside(whole(Tier::Hours)),
            Tier::Hours => beside(whole(Tier::Days)),
            Tier::Days => [whole(Tier::Days), Span::default()],
        }
    }

    fn step(&self) -> i64 {
        match self.by {
            By::Step(seconds) => seconds.max(1),
            By::Island => DAY,
        }
    }
}
