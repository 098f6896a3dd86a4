//! History kept in memory.

use std::ops::Range;

use super::query::{HistoryQuery, HistoryReply};
use super::record::{ChunkWrite, PendingBatch, Recent};
use super::store::key::{SUMS_SHARD, Tier, period_of, shard_of};
use super::store::{ChunkKey, ChunkStore, Chunks, NewerFormat};

/// A store that lasts as long as the program, as the demo's does.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub chunks: Chunks,
}

impl Archive {
    /// Saves a batch, and returns the keys of the damaged chunks that it came across.
    pub fn save(&mut self, batch: &PendingBatch) -> Result<Vec<ChunkKey>, NewerFormat> {
        let save = pollster::block_on(batch.prepare(self))?;
        for write in save.writes {
            match write {
                // A copy has no spare capacity, which would double the archive.
                ChunkWrite::Put(key, chunk) => self.chunks.insert(key, chunk.to_vec()),
                ChunkWrite::Delete(key) => self.chunks.remove(&key),
            };
        }
        Ok(save.damaged)
    }

    pub fn answer(
        &self,
        query: &HistoryQuery,
        recent: &Recent,
    ) -> Result<HistoryReply, NewerFormat> {
        pollster::block_on(query.answer(self, recent))
    }

    /// Drops single islands' history from more than `seconds` before the newest. Totals and groups stay.
    pub fn keep_islands_for(&mut self, seconds: i64) {
        let changes = self.chunks.keys().filter(|&&key| Tier::of(key) == Tier::Changes);
        let newest = changes.map(|&key| period_of(key).to).max().unwrap_or(0);
        self.chunks
            .retain(|&key, _| shard_of(key) == SUMS_SHARD || period_of(key).to > newest - seconds);
    }
}

impl ChunkStore for Archive {
    type Error = NewerFormat;

    async fn get(&self, ranges: &[Range<ChunkKey>]) -> Result<Chunks, NewerFormat> {
        let found = ranges.iter().flat_map(|keys| self.chunks.range(keys.clone()));
        Ok(found.map(|(key, chunk)| (*key, chunk.clone())).collect())
    }

    async fn sizes(&self) -> Result<Vec<(ChunkKey, usize)>, NewerFormat> {
        Ok(self.chunks.iter().map(|(key, chunk)| (*key, chunk.len())).collect())
    }
}
