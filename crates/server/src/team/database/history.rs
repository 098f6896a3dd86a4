//! History's chunks, in the table `history`.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Mutex;

use anyhow::Result;
use islewatch_core::history::{
    ChunkKey, ChunkStore, ChunkWrite, Chunks, HistoryQuery, HistoryReply, PendingBatch, Recent,
};

use super::Database;

impl Database {
    /// Adds a batch. Call it within a transaction.
    pub fn save_history(&self, batch: &PendingBatch) -> Result<()> {
        let save = pollster::block_on(batch.prepare(self))?;
        let mut put = self.0.prepare_cached("REPLACE INTO history VALUES (?, ?)")?;
        let mut delete = self.0.prepare_cached("DELETE FROM history WHERE key = ?")?;
        for write in save.writes {
            match write {
                ChunkWrite::Put(key, chunk) => put.execute((key, chunk))?,
                ChunkWrite::Delete(key) => delete.execute([key])?,
            };
        }
        log_damage(&save.damaged);
        Ok(())
    }

    /// Answers from what is stored and what is `recent`, and writes nothing.
    pub fn answer(&self, query: &HistoryQuery, recent: &Recent) -> Result<HistoryReply> {
        let reply = self.atomically(|| pollster::block_on(query.answer(self, recent)))?;
        log_damage(&reply.damaged);
        Ok(reply)
    }
}

impl ChunkStore for Database {
    type Error = anyhow::Error;

    async fn get(&self, ranges: &[Range<ChunkKey>]) -> Result<Chunks> {
        let mut select =
            self.0.prepare_cached("SELECT key, chunk FROM history WHERE key >= ? AND key < ?")?;
        let mut chunks = Chunks::new();
        for keys in ranges {
            let mut rows = select.query([keys.start, keys.end])?;
            while let Some(row) = rows.next()? {
                chunks.insert(row.get(0)?, row.get(1).unwrap_or_default());
            }
        }
        Ok(chunks)
    }

    async fn sizes(&self) -> Result<Vec<(ChunkKey, usize)>> {
        let mut select =
            self.0.prepare("SELECT key, length(chunk) FROM history WHERE key BETWEEN 0 AND ?")?;
        let sizes = select
            .query_map([ChunkKey::MAX], |row| Ok((row.get(0)?, row.get::<_, u32>(1)? as usize)))?;
        Ok(sizes.collect::<Result<_, _>>()?)
    }
}

/// Logs each chunk once, however often it is come across.
fn log_damage(keys: &[ChunkKey]) {
    static LOGGED: Mutex<BTreeSet<ChunkKey>> = Mutex::new(BTreeSet::new());
    for &key in keys {
        if LOGGED.lock().unwrap().insert(key) {
            tracing::warn!("history's chunk {key} is damaged and is set aside; the rest goes on");
        }
    }
}
