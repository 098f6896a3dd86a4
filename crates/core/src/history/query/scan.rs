//! Reads each observed second of a span exactly once, from the coarsest tier that can give it.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::history::aggregate::Aggregate;
use crate::history::instant_totals::Run;
use crate::history::span::{Span, floor};
use crate::history::store::chunk::{self, Label, Track};
use crate::history::store::key::{INDEX_SHARD, SET_ASIDE, Tier, period_of, shard_of};
use crate::history::store::{ChunkKey, Chunks, Unreadable};

/// One pass over some shards.
pub(super) struct Scan {
    pub span: Span,
    /// No figures that are passed on cross a multiple of this, unless only their hour is left.
    pub step: i64,
    pub shards: BTreeSet<u32>,
}

impl Scan {
    /// The chunks that [`Self::run`] needs.
    pub fn reads(&self) -> Vec<Range<ChunkKey>> {
        let mut reads = Vec::new();
        for tier in Tier::ALL {
            for part in self.parts(tier).into_iter().filter(|part| !part.is_empty()) {
                reads.extend(self.shards.iter().map(|&shard| tier.keys(shard, part)));
            }
        }
        reads
    }

    /// Passes on the figures of the wanted tracks, and returns the keys of what is lost to damage.
    pub fn run(
        &self,
        chunks: &Chunks,
        is_wanted: &dyn Fn(&Label) -> bool,
        take: &mut dyn FnMut(&Label, &[Aggregate]),
    ) -> Vec<ChunkKey> {
        let (mut detailed, mut damaged) = (BTreeSet::new(), Vec::new());
        // In key order, the changes come before the hours that stand behind them.
        for (&key, stored) in chunks.range(..SET_ASIDE.start) {
            let tracks = match Tier::of(key) {
                Tier::Changes => self.changes(key, stored, is_wanted).inspect(|_| {
                    detailed.insert(key);
                }),
                Tier::Hours | Tier::Days => self.rows(key, stored, is_wanted, &detailed),
            };
            let Ok(tracks) = tracks else {
                damaged.push(key);
                continue;
            };
            for track in tracks.iter().filter(|track| !track.entries.is_empty()) {
                take(&track.label, &track.entries);
            }
        }
        for &key in chunks.range(SET_ASIDE).map(|(key, _)| key) {
            let is_mine = shard_of(key) == INDEX_SHARD || self.shards.contains(&shard_of(key));
            if is_mine && period_of(key).overlaps(self.span) {
                damaged.push(key);
            }
        }
        damaged
    }

    /// The figures of the runs within the span, cut at every step.
    fn changes<'a>(
        &self,
        key: ChunkKey,
        stored: &'a [u8],
        is_wanted: &dyn Fn(&Label) -> bool,
    ) -> Result<Vec<Track<'a, Aggregate>>, Unreadable> {
        let cut = |Track { label, entries: runs }: Track<'a, Run>| {
            let mut entries = Vec::new();
            for run in &runs {
                let mut rest = run.span.within(self.span);
                while !rest.is_empty() {
                    let end = rest.to.min(floor(rest.from, self.step) + self.step);
                    entries.push(Aggregate::of(&run.within(Span::new(rest.from, end))));
                    rest.from = end;
                }
            }
            Track { label, entries }
        };
        Ok(chunk::read(key, stored, is_wanted)?.into_iter().map(cut).collect())
    }

    /// The rows that this tier has to give, but for hours whose changes are among `detailed`.
    fn rows<'a>(
        &self,
        key: ChunkKey,
        stored: &'a [u8],
        is_wanted: &dyn Fn(&Label) -> bool,
        detailed: &BTreeSet<ChunkKey>,
    ) -> Result<Vec<Track<'a, Aggregate>>, Unreadable> {
        let parts = self.parts(Tier::of(key));
        let mut tracks = chunk::read::<Aggregate>(key, stored, is_wanted)?;
        for track in &mut tracks {
            track.entries.retain(|row| {
                parts.iter().any(|part| part.overlaps(row.span))
                    && !detailed.contains(&Tier::Changes.key(shard_of(key), row.span.from))
            });
        }
        Ok(tracks)
    }

    /// The time to read from a tier: what lies on either side of all that a coarser one can give.
    /// Hours are also read behind the changes, which may have expired.
    fn parts(&self, tier: Tier) -> [Span; 2] {
        let whole = |tier: Tier| {
            let whole = self.span.rounded_in(tier.resolution());
            let fits = self.step % tier.resolution() == 0 && !whole.is_empty();
            if fits { whole } else { Span::new(self.span.to, self.span.to) }
        };
        match tier {
            Tier::Changes => self.span.without(whole(Tier::Hours)),
            Tier::Hours => self.span.without(whole(Tier::Days)),
            Tier::Days => [whole(Tier::Days), Span::default()],
        }
    }
}
