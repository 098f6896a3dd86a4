use std::collections::BTreeMap;
use std::ops::Range;

use super::key::{SUMS_LANE, Tier, lane_of, period_of};
use super::{ChunkKey, ChunkWrite, FormatError, HistoryQuery, HistoryReply, PendingBatch};

/// History kept in memory.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub chunks: BTreeMap<ChunkKey, Vec<u8>>,
}

impl Archive {
    pub fn save(&mut self, batch: &PendingBatch) -> Result<(), FormatError> {
        for write in batch.writes(&self.get(batch.reads()))? {
            match write {
                // A copy has no spare capacity, which would double the archive.
                ChunkWrite::Put(key, chunk) => self.chunks.insert(key, chunk.to_vec()),
                ChunkWrite::Delete(key) => self.chunks.remove(&key),
            };
        }
        Ok(())
    }

    /// Drops single islands' history from more than `seconds` before the newest. Totals and groups stay.
    pub fn keep_islands_for(&mut self, seconds: i64) {
        let changes = self.chunks.keys().filter(|&&key| Tier::of(key) == Tier::Changes);
        let newest = changes.map(|&key| period_of(key).to).max().unwrap_or(0);
        self.chunks
            .retain(|&key, _| lane_of(key) == SUMS_LANE || period_of(key).to > newest - seconds);
    }

    pub fn answer(&self, query: &HistoryQuery) -> Result<HistoryReply, FormatError> {
        query.answer(&self.get(query.reads()))
    }

    pub fn get(&self, ranges: Vec<Range<ChunkKey>>) -> Vec<Vec<u8>> {
        ranges
            .into_iter()
            .flat_map(|keys| self.chunks.range(keys))
            .map(|(_, chunk)| chunk.clone())
            .collect()
    }
}
