use std::collections::BTreeMap;
use std::ops::Range;

use super::{FormatError, Key, Query, Reply, Stretch, Write};

/// History kept in memory.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub chunks: BTreeMap<Key, Vec<u8>>,
}

impl Archive {
    pub fn save(&mut self, stretch: &Stretch) -> Result<(), FormatError> {
        for write in stretch.writes(&self.get(stretch.reads()))? {
            match write {
                Write::Put(key, chunk) => self.chunks.insert(key, chunk),
                Write::Delete(key) => self.chunks.remove(&key),
            };
        }
        Ok(())
    }

    pub fn answer(&self, query: &Query) -> Result<Reply, FormatError> {
        query.answer(&self.get(query.reads()))
    }

    pub fn get(&self, ranges: Vec<Range<Key>>) -> Vec<Vec<u8>> {
        ranges
            .into_iter()
            .flat_map(|keys| self.chunks.range(keys))
            .map(|(_, chunk)| chunk.clone())
            .collect()
    }
}
