//! The one chunk that knows how much is stored, and so what has to go.
//!
//! Its body is pairs of a key and a size. In format 2, `saved_until` comes first.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::chunk;
use super::entries::Format;
use super::error::{NewerFormat, Unreadable};
use super::key::{
    ChunkKey, INDEX_KEY, ISLAND_SHARDS, SET_ASIDE, SUMS_SHARD, Tier, has_expired, period_of,
    shard_of,
};
use super::numbers::{self, narrow};

/// The most that one source's history takes up, whatever the board.
pub const MAX_BYTES: u64 = 256 * MIB;

const MIB: u64 = 1 << 20;

/// The islands, or the sums, of one tier. Each has a budget, so that none crowds another out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pool {
    tier: Tier,
    is_sums: bool,
}

/// What is known of a store as a whole.
#[derive(Default)]
pub struct Index {
    /// The end of the last save, by the clock as it is now set.
    pub saved_until: Option<i64>,
    /// The bytes in each period of each pool, under the key of the pool's first shard.
    sizes: BTreeMap<ChunkKey, u64>,
    /// The pools to which this save has added a period.
    extended: BTreeSet<Pool>,
}

impl Pool {
    fn of(key: ChunkKey) -> Self {
        Self { tier: Tier::of(key), is_sums: shard_of(key) == SUMS_SHARD }
    }

    fn budget(self) -> u64 {
        MIB * match (self.tier, self.is_sums) {
            (Tier::Changes, false) => 64,
            (Tier::Changes, true) => 47,
            (Tier::Hours, false) => 80,
            (Tier::Hours, true) => 32,
            (Tier::Days, false) => 30,
            (Tier::Days, true) => 2,
        }
    }

    fn shards(self) -> Range<u32> {
        if self.is_sums { SUMS_SHARD..ISLAND_SHARDS.start } else { ISLAND_SHARDS }
    }
}

impl Index {
    /// `None` if there is no index, or it is damaged. Every save writes the index, so its format is
    /// that of the latest release to have used the store.
    pub fn read(stored: Option<&Vec<u8>>) -> Result<Option<Self>, NewerFormat> {
        match stored.map(|chunk| Self::decode(chunk)) {
            Some(Ok(index)) => Ok(Some(index)),
            Some(Err(Unreadable::Newer)) => Err(NewerFormat),
            Some(Err(Unreadable::Damaged)) | None => Ok(None),
        }
    }

    fn decode(chunk: &[u8]) -> Result<Self, Unreadable> {
        let (format, mut body) = chunk::open(INDEX_KEY, chunk)?;
        let mut index = Self::default();
        if format == Format::Two {
            index.saved_until = Some(body.number()? as i64).filter(|&second| second > 0);
        }
        while !body.is_done() {
            index.sizes.insert(narrow(body.number()?)?, body.number()?);
        }
        Ok(index)
    }

    /// Makes an index anew from the length of every chunk.
    pub fn recount(sizes: Vec<(ChunkKey, usize)>) -> Self {
        let mut index = Self::default();
        for (key, bytes) in sizes {
            if key != INDEX_KEY && key < SET_ASIDE.start {
                index.resize(key, 0, bytes);
            }
        }
        index.extended.clear();
        index
    }

    /// Notes that a chunk changed in size.
    pub fn resize(&mut self, key: ChunkKey, old: usize, new: usize) {
        let pool = Pool::of(key);
        let line = pool.tier.key(pool.shards().start, period_of(key).from);
        let size = self.sizes.entry(line).or_insert_with(|| {
            self.extended.insert(pool);
            0
        });
        *size = (*size + new as u64).saturating_sub(old as u64);
    }

    /// Forgets what is too old or over budget, and returns the keys to delete.
    pub fn evict(&mut self, now: i64) -> Vec<ChunkKey> {
        let lines: Vec<_> = self.sizes.iter().map(|(key, bytes)| (*key, *bytes)).collect();
        let mut evicted = Vec::new();
        for lines in lines.chunk_by(|a, b| Pool::of(a.0) == Pool::of(b.0)) {
            let (oldest, mut used) = (lines[0].0, 0_u64);
            let pool = Pool::of(oldest);
            // Drop at most one old period per new one, so that a clock jump cannot wipe the history.
            let oldest_goes = self.extended.contains(&pool) && has_expired(oldest, now);
            for &(key, bytes) in lines.iter().rev() {
                used = used.saturating_add(bytes);
                if used > pool.budget() || key == oldest && oldest_goes {
                    self.sizes.remove(&key);
                    let start = period_of(key).from;
                    evicted.extend(pool.shards().map(|shard| pool.tier.key(shard, start)));
                }
            }
        }
        evicted
    }

    pub fn to_chunk(&self) -> Vec<u8> {
        let mut body = Vec::new();
        numbers::write(&mut body, &[self.saved_until.unwrap_or(0).max(0) as u64]);
        for (&key, &bytes) in &self.sizes {
            numbers::write(&mut body, &[key.into(), bytes]);
        }
        chunk::seal(INDEX_KEY, &body)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::HOUR;

    #[test]
    fn the_budgets_leave_room_for_the_index_within_the_stated_bound() {
        let pools =
            Tier::ALL.iter().flat_map(|&tier| [true, false].map(|is_sums| Pool { tier, is_sums }));
        assert_eq!(pools.map(Pool::budget).sum::<u64>(), MAX_BYTES - MIB);
    }

    #[test]
    fn over_budget_the_oldest_islands_go_and_the_totals_stay() {
        let mut index = Index::default();
        for hour in 0..3 {
            index.resize(Tier::Changes.key(SUMS_SHARD, hour * HOUR), 0, 1 << 20);
            index.resize(Tier::Changes.key(2, hour * HOUR), 0, 15 << 20);
            index.resize(Tier::Changes.key(7, hour * HOUR), 0, 15 << 20);
        }
        let oldest: Vec<_> = ISLAND_SHARDS.map(|shard| Tier::Changes.key(shard, 0)).collect();
        assert_eq!(index.evict(3 * HOUR), oldest);
    }
}
