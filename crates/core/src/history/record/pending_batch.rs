//! Recorded time that is ready to be saved, and the writes that save it.

use std::collections::{BTreeMap, BTreeSet};

use super::merge::{Addition, merged};
use crate::history::instant_totals::Run;
use crate::history::span::{MINUTE, Span};
use crate::history::store::chunk::{self, Track};
use crate::history::store::index::Index;
use crate::history::store::key::{
    INDEX_KEY, INDEX_SHARD, ISLAND_SHARDS, SET_ASIDE, SUMS_SHARD, Tier, has_expired, only,
    shard_for,
};
use crate::history::store::{ChunkKey, ChunkStore, Chunks, Unreadable};

/// A store that is further ahead of a recorder than this shows that the clock was set back. Less may
/// only mean that another tab saved sooner.
const MAX_SAVE_DELAY: i64 = 10 * MINUTE;

/// Recorded time, within one hour, that is ready to be saved.
///
/// Saving adds only the seconds that the store does not have yet, so two recorders that watch one
/// source never count twice, provided that each save is one transaction.
#[derive(Clone, Debug)]
pub struct PendingBatch {
    span: Span,
    /// What the recorder's clock showed when it handed the batch over.
    pub(super) taken_at: i64,
    by_shard: BTreeMap<u32, Vec<Track<'static, Run>>>,
}

/// What a store has to do to save a batch.
#[derive(Debug, Default)]
pub struct Save {
    /// To be applied in order.
    pub writes: Vec<ChunkWrite>,
    /// The chunks that could not be read. Somebody should be told.
    pub damaged: Vec<ChunkKey>,
}

/// One change to a store.
#[derive(Debug, PartialEq, Eq)]
pub enum ChunkWrite {
    Put(ChunkKey, Vec<u8>),
    /// There may be no such chunk.
    Delete(ChunkKey),
}

/// What adding a batch did to some chunks.
#[derive(Default)]
pub(super) struct Outcome {
    changed: BTreeSet<ChunkKey>,
    damaged: Vec<ChunkKey>,
}

impl PendingBatch {
    /// `None` if nothing was observed. The first of `sums` is everything's, which spans all the others.
    pub(super) fn new(
        sums: Vec<Track<'static, Run>>,
        islands: Vec<Track<'static, Run>>,
    ) -> Option<Self> {
        let runs = &sums.first()?.entries;
        let span = runs.first()?.span.joined(runs.last()?.span);
        let mut by_shard = BTreeMap::from([(SUMS_SHARD, sums)]);
        for track in islands {
            by_shard.entry(shard_for(&track.label.id)).or_default().push(track);
        }
        Some(Self { span, taken_at: span.to, by_shard })
    }

    /// Works out the writes that add this batch to a store, and that delete what has to go.
    pub async fn prepare<S: ChunkStore>(&self, store: &S) -> Result<Save, S::Error> {
        let mut ranges = vec![only(INDEX_KEY), SET_ASIDE];
        ranges.extend(self.keys().map(|(key, _)| only(key)));
        let mut chunks = store.get(&ranges).await?;

        let mut save = Save::default();
        let stored_index = chunks.remove(&INDEX_KEY);
        let mut index = match Index::read(stored_index.as_ref())? {
            Some(index) => index,
            None => {
                if let Some(damaged) = stored_index {
                    let aside = SET_ASIDE.start + Tier::Changes.key(INDEX_SHARD, self.span.from);
                    save.writes.push(ChunkWrite::Put(aside, damaged));
                    save.damaged.push(INDEX_KEY);
                }
                Index::recount(store.sizes().await?)
            }
        };
        let set_aside = chunks.range(SET_ASIDE).map(|(key, _)| *key);
        let mut deleted: Vec<_> = set_aside.filter(|&key| has_expired(key, self.span.to)).collect();

        let outcome = self.add_to(&mut chunks, &mut index, &|_| true);
        save.damaged.extend(outcome.damaged);
        for key in outcome.changed {
            match chunks.remove(&key) {
                Some(chunk) => save.writes.push(ChunkWrite::Put(key, chunk)),
                None => deleted.push(key),
            }
        }
        deleted.extend(index.evict(self.span.to));
        save.writes.extend(deleted.into_iter().map(ChunkWrite::Delete));
        save.writes.push(ChunkWrite::Put(INDEX_KEY, index.to_chunk()));
        Ok(save)
    }

    /// The chunk that tells which of this batch's seconds are stored already.
    pub(super) fn totals_key(&self) -> ChunkKey {
        Tier::Changes.key(SUMS_SHARD, self.span.from)
    }

    /// Adds this batch to the wanted ones among `chunks`, setting aside any that is damaged.
    pub(super) fn add_to(
        &self,
        chunks: &mut Chunks,
        index: &mut Index,
        is_wanted: &dyn Fn(ChunkKey) -> bool,
    ) -> Outcome {
        let addition = Addition::new(self.span, self.stored_spans(chunks), self.claim(index));
        let mut outcome = Outcome::default();
        for (key, tracks) in self.keys().filter(|(key, _)| is_wanted(*key)) {
            let stored = chunks.get(&key).map(Vec::as_slice);
            let stored_bytes = stored.map_or(0, <[u8]>::len);
            let mut result = merged(key, stored, tracks, &addition);
            if result.is_err() {
                outcome.damaged.push(key);
            }
            if result == Err(Unreadable::Damaged) {
                let damaged = chunks.remove(&key).unwrap_or_default();
                chunks.insert(SET_ASIDE.start + key, damaged);
                outcome.changed.extend([SET_ASIDE.start + key, key]);
                result = merged(key, None, tracks, &addition);
            }
            if let Ok(Some(chunk)) = result {
                index.resize(key, stored_bytes, chunk.len());
                chunks.insert(key, chunk);
                outcome.changed.insert(key);
            }
        }
        outcome
    }

    /// Every chunk that covers this batch's hour, with the tracks that go in it.
    fn keys(&self) -> impl Iterator<Item = (ChunkKey, &[Track<'static, Run>])> {
        Tier::ALL.into_iter().flat_map(move |tier| {
            (SUMS_SHARD..ISLAND_SHARDS.end).map(move |shard| {
                let tracks = self.by_shard.get(&shard).map_or(&[][..], Vec::as_slice);
                (tier.key(shard, self.span.from), tracks)
            })
        })
    }

    /// The parts of this batch's hour in which the store has observed something.
    fn stored_spans(&self, chunks: &Chunks) -> Vec<Span> {
        let key = self.totals_key();
        let Some(stored) = chunks.get(&key) else { return Vec::new() };
        let everything = chunk::read::<Run>(key, stored, &|label| label.id.is_empty());
        let runs = everything.into_iter().flatten().take(1).flat_map(|track| track.entries);
        runs.map(|run| run.span).collect()
    }

    /// Moves the store's `saved_until` to the end of this batch, and returns the seconds passed over.
    ///
    /// No recorder can have saved those yet. Whatever is stored there is from before the clock was set back.
    fn claim(&self, index: &mut Index) -> Span {
        let Span { from, to } = self.span;
        let is_ahead_of_the_clock = |second: i64| second > self.taken_at + MAX_SAVE_DELAY;
        if is_ahead_of_the_clock(to) {
            return Span::new(to, to);
        }
        let saved_until = match index.saved_until {
            Some(second) if is_ahead_of_the_clock(second) => from,
            Some(second) => second,
            None => to,
        };
        index.saved_until = Some(saved_until.max(to));
        Span::new(saved_until.clamp(from, to), to)
    }
}
