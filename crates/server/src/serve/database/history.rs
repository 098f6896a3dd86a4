use std::ops::Range;

use anyhow::Result;
use islewatch_core::history::{Key, Query, Reply, Stretch, Write};

use super::Database;

impl Database {
    pub fn save_history(&self, stretch: &Stretch) -> Result<()> {
        let mut put = self.0.prepare_cached("REPLACE INTO history VALUES (?, ?)")?;
        let mut delete = self.0.prepare_cached("DELETE FROM history WHERE key = ?")?;
        for write in stretch.writes(&self.chunks(stretch.reads())?)? {
            match write {
                Write::Put(key, chunk) => put.execute((key, chunk))?,
                Write::Delete(key) => delete.execute([key])?,
            };
        }
        Ok(())
    }

    pub fn answer(&self, query: &Query) -> Result<Reply> {
        Ok(query.answer(&self.atomically(|| self.chunks(query.reads()))?)?)
    }

    fn chunks(&self, ranges: Vec<Range<Key>>) -> Result<Vec<Vec<u8>>> {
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
