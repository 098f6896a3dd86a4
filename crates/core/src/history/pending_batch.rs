use std::ops::Range;

use super::chunk::{self, Track};
use super::entries::{read_figures, read_runs, write_figures, write_runs};
use super::instant_totals::Run;
use super::key::{ISLAND_LANES, SUMS_LANE, Tier, period_of};
use super::size_index::{self, SizeIndex};
use super::span::floor;
use super::{Aggregate, ChunkKey, FormatError, Span, Subject};
use crate::name_key;

/// Recorded time, within one hour, that is ready to be saved.
///
/// Saving adds only the seconds that the store does not have yet, so two recorders that watch one
/// source never count twice, provided that each save is one transaction.
#[derive(Debug)]
pub struct PendingBatch {
    span: Span,
    traces: Vec<Trace>,
}

/// One change to a store.
#[derive(Debug, PartialEq, Eq)]
pub enum ChunkWrite {
    Put(ChunkKey, Vec<u8>),
    /// There may be no such chunk.
    Delete(ChunkKey),
}

/// One subject's part of a batch.
#[derive(Debug)]
pub(super) struct Trace {
    subject: Subject,
    group: String,
    lane: u32,
    runs: Vec<Run>,
}

impl PendingBatch {
    /// The first trace is everything's, which lasts as long as any other.
    pub(super) fn new(traces: Vec<Trace>) -> Option<Self> {
        let runs = &traces.first()?.runs;
        Some(Self { span: Span::new(runs.first()?.span.from, runs.last()?.span.to), traces })
    }

    /// The chunks that [`Self::writes`] needs.
    pub fn reads(&self) -> Vec<Range<ChunkKey>> {
        let mut reads = Vec::new();
        reads.push(size_index::KEY..size_index::KEY + 1);
        for tier in Tier::ALL {
            for lane in SUMS_LANE..ISLAND_LANES.end {
                reads.push(tier.keys(lane, self.span));
            }
        }
        reads
    }

    /// What to write, in order, given the stored chunks among [`Self::reads`]. Old chunks go too.
    pub fn writes(&self, stored: &[Vec<u8>]) -> Result<Vec<ChunkWrite>, FormatError> {
        let mut size_index = SizeIndex::read(chunk::find(stored, size_index::KEY)?)?;
        let unsaved = self.unsaved(stored)?;
        let mut writes = Vec::new();
        for tier in Tier::ALL {
            for lane in SUMS_LANE..ISLAND_LANES.end {
                let key = tier.key(lane, self.span.from);
                let body = chunk::find(stored, key)?;
                if let Some(chunk) = self.merged(key, lane, body, &unsaved)? {
                    size_index.resize(key, body.len(), chunk::open(&chunk)?.1.len());
                    writes.push(ChunkWrite::Put(key, chunk));
                }
            }
        }
        size_index.settle(self.span.to, &mut writes);
        Ok(writes)
    }

    /// The parts of this batch in which the store has observed nothing.
    fn unsaved(&self, stored: &[Vec<u8>]) -> Result<Vec<Span>, FormatError> {
        let key = Tier::Changes.key(SUMS_LANE, self.span.from);
        let tracks = chunk::tracks(chunk::find(stored, key)?)?;
        let everything = tracks.iter().find(|track| track.name.is_empty());
        let (mut unsaved, mut rest) = (Vec::new(), self.span);
        for saved in read_runs(everything.map_or(&[], |track| track.entries), period_of(key))? {
            if rest.from < saved.span.from {
                unsaved.push(Span::new(rest.from, saved.span.from));
            }
            rest.from = rest.from.max(saved.span.to);
        }
        unsaved.push(rest);
        Ok(unsaved)
    }

    /// A chunk with this batch added, unless it has nothing to add.
    fn merged(
        &self,
        key: ChunkKey,
        lane: u32,
        body: &[u8],
        unsaved: &[Span],
    ) -> Result<Option<Vec<u8>>, FormatError> {
        let mut untouched = chunk::tracks(body)?;
        let mut names: Vec<String> = untouched.iter().map(|track| name_key(track.name)).collect();
        let mut merged = None;
        for trace in self.traces.iter().filter(|trace| trace.lane == lane) {
            let runs = trace.runs_within(unsaved);
            if runs.is_empty() {
                continue;
            }
            let name = trace.subject.name();
            let wanted = name_key(name);
            let held = names.iter().position(|name| *name == wanted).map_or(&[][..], |at| {
                names.remove(at);
                untouched.remove(at).entries
            });
            let entries = &add(held, key, &runs)?;
            Track { name, group: &trace.group, entries }
                .write(merged.get_or_insert_with(|| chunk::start(key)));
        }
        if let Some(chunk) = &mut merged {
            untouched.iter().for_each(|track| track.write(chunk));
        }
        Ok(merged)
    }
}

impl Trace {
    pub fn new(subject: Subject, group: String, runs: Vec<Run>) -> Self {
        Self { lane: subject.lane(), subject, group, runs }
    }

    fn runs_within(&self, spans: &[Span]) -> Vec<Run> {
        let mut runs = Vec::new();
        for span in spans {
            for run in &self.runs {
                Run { span: run.span.within(*span), ..*run }.append_to(&mut runs);
            }
        }
        runs
    }
}

/// A track's entries with `runs` added in the way of the chunk's tier.
fn add(entries: &[u8], key: ChunkKey, runs: &[Run]) -> Result<Vec<u8>, FormatError> {
    let (tier, period) = (Tier::of(key), period_of(key));
    if tier == Tier::Changes {
        let (mut all, mut new) = (Vec::new(), runs.iter().peekable());
        for held in read_runs(entries, period)? {
            while let Some(run) = new.next_if(|run| run.span.from < held.span.from) {
                run.append_to(&mut all);
            }
            held.append_to(&mut all);
        }
        new.for_each(|run| run.append_to(&mut all));
        return Ok(write_runs(&all, period));
    }

    let mut rows = read_figures(entries, period)?;
    let start = floor(runs[0].span.from, tier.grain());
    let at = rows.iter().take_while(|row| row.span.from < start).count();
    if rows.get(at).is_none_or(|row| row.span.from >= start + tier.grain()) {
        rows.insert(at, Aggregate::default());
    }
    runs.iter().for_each(|run| rows[at].add(&Aggregate::of(*run)));
    Ok(write_figures(&rows, period))
}
