use std::ops::Range;

use anyhow::Result;
use islewatch_core::history::{ChunkKey, ChunkWrite, HistoryQuery, HistoryReply, PendingBatch};

use super::Database;

impl Database {
    pub fn save_history(&self, batch: &PendingBatch) -> Result<()> {
        let mut put = self.0.prepare_cached("REPLACE INTO history VALUES (?, ?)")?;
        let mut delete = self.0.prepare_cached("DELETE FROM history WHERE key = ?")?;
        for write in batch.writes(&self.chunks(batch.reads())?)? {
            match write {
                ChunkWrite::Put(key, chunk) => put.execute((key, chunk))?,
                ChunkWrite::Delete(key) => delete.execute([key])?,
            };
        }
        Ok(())
    }

    pub fn answer(&self, query: &HistoryQuery) -> Result<HistoryReply> {
        Ok(query.answer(&self.atomically(|| self.chunks(query.reads()))?)?)
    }

    fn chunks(&self, ranges: Vec<Range<ChunkKey>>) -> Result<Vec<Vec<u8>>> {
        let mut select = self
            .0
            .prepare_cached("SELECT chunk FROM history WHERE key >= ? AND key < ? ORDER BY key")?;
        let mut chunks = Vec::new();
        for keys in ranges {
            for chunk in select.query_map([keys.start, keys.end], |row| row.get(0))? {
                chunks.push(chunk?);
            }
        }
        Ok(chunks)
    }
}
