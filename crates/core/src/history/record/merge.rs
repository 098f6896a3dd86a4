//! Adds runs to one chunk.

use std::collections::HashMap;

use crate::history::aggregate::Aggregate;
use crate::history::instant_totals::Run;
use crate::history::span::{Span, floor};
use crate::history::store::chunk::{self, Track};
use crate::history::store::entries::Entry;
use crate::history::store::key::Tier;
use crate::history::store::{ChunkKey, Unreadable};
use crate::sorting::sorted_by;

/// Which of a batch's seconds are new to a store.
pub(super) struct Addition {
    /// In order.
    new: Vec<Span>,
    /// Time that is lived a second time, because the clock was set back. Its hours and days count both
    /// times, and its changes are those of the second.
    repeated: Option<Span>,
}

impl Addition {
    /// The parts of `batch` that are not `stored`, and its `claimed` end in any case.
    pub fn new(batch: Span, stored: Vec<Span>, claimed: Span) -> Self {
        let repeated = stored.iter().any(|span| span.overlaps(claimed)).then_some(claimed);
        let (mut new, mut rest) = (Vec::new(), Span::new(batch.from, claimed.from));
        for span in stored {
            let [before, after] = rest.without(span);
            new.push(before);
            rest = after;
        }
        new.extend([rest, claimed]);
        new.retain(|span| !span.is_empty());
        Self { new, repeated }
    }

    fn new_parts(&self, runs: &[Run]) -> Vec<Run> {
        let mut parts = Vec::new();
        for span in &self.new {
            runs.iter().for_each(|run| run.within(*span).append_to(&mut parts));
        }
        parts
    }
}

/// The chunk with the new parts of `tracks` added, or `None` if that changes nothing.
pub(super) fn merged(
    key: ChunkKey,
    stored: Option<&[u8]>,
    tracks: &[Track<Run>],
    addition: &Addition,
) -> Result<Option<Vec<u8>>, Unreadable> {
    let tier = Tier::of(key);
    if tier != Tier::Changes {
        let mut held = read_all::<Aggregate>(key, stored)?;
        let add = |rows: &mut _, runs: Vec<Run>| add_to_rows(rows, &runs, tier.resolution());
        let has_changed = add_tracks(&mut held, tracks, addition, &add);
        return Ok(has_changed.then(|| chunk::write(key, &held)));
    }

    let mut held = read_all::<Run>(key, stored)?;
    let replaced = addition.repeated.filter(|_| !held.is_empty());
    if let Some(span) = replaced {
        held.iter_mut().for_each(|track| track.entries = runs_outside(&track.entries, span));
    }
    let has_changed = add_tracks(&mut held, tracks, addition, &add_to_runs) || replaced.is_some();
    Ok(has_changed.then(|| chunk::write(key, &held)))
}

fn read_all<E: Entry>(
    key: ChunkKey,
    stored: Option<&[u8]>,
) -> Result<Vec<Track<'_, E>>, Unreadable> {
    match stored {
        Some(stored) => chunk::read(key, stored, &|_| true),
        None => Ok(Vec::new()),
    }
}

/// Adds each track to the held one with its id, and says whether there was anything to add.
fn add_tracks<'a, E>(
    held: &mut Vec<Track<'a, E>>,
    tracks: &[Track<'a, Run>],
    addition: &Addition,
    add: &dyn Fn(&mut Vec<E>, Vec<Run>),
) -> bool {
    let places: HashMap<_, _> = held.iter().map(|track| track.label.id.clone()).zip(0..).collect();
    let mut has_changed = false;
    for track in tracks {
        let runs = addition.new_parts(&track.entries);
        if runs.is_empty() {
            continue;
        }
        let place = places.get(&track.label.id).copied().unwrap_or(held.len());
        match held.get_mut(place) {
            Some(held) => held.label.clone_from(&track.label),
            None => held.push(Track { label: track.label.clone(), entries: Vec::new() }),
        }
        add(&mut held[place].entries, runs);
        has_changed = true;
    }
    has_changed
}

fn add_to_runs(held: &mut Vec<Run>, mut runs: Vec<Run>) {
    runs.append(held);
    for run in sorted_by(runs, |a, b| a.span.from.cmp(&b.span.from)) {
        // Runs overlap only if the totals, which say what is stored, were lost to damage.
        let end = held.last().map_or(run.span.from, |last| last.span.to);
        run.within(Span::new(end, run.span.to)).append_to(held);
    }
}

/// The runs are all within one hour, and so within one row.
fn add_to_rows(rows: &mut Vec<Aggregate>, runs: &[Run], resolution: i64) {
    let start = floor(runs[0].span.from, resolution);
    let place = rows.partition_point(|row| row.span.from < start);
    if rows.get(place).is_none_or(|row| row.span.from >= start + resolution) {
        rows.insert(place, Aggregate::default());
    }
    runs.iter().for_each(|run| rows[place].add(&Aggregate::of(run)));
}

fn runs_outside(runs: &[Run], span: Span) -> Vec<Run> {
    let mut outside = Vec::new();
    for run in runs {
        for part in run.span.without(span) {
            run.within(part).append_to(&mut outside);
        }
    }
    outside
}
