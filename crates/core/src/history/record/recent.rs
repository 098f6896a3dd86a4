//! Reading a store as it will be after the next save, without writing to it.

use std::ops::Range;
use std::sync::Arc;

use super::pending_batch::PendingBatch;
use crate::Island;
use crate::history::store::index::Index;
use crate::history::store::key::{INDEX_KEY, SET_ASIDE, only};
use crate::history::store::{ChunkKey, ChunkStore, Chunks};

/// What an answer needs besides the store. A batch that has since been saved does not count twice.
#[derive(Clone, Debug, Default)]
pub struct Recent {
    /// The islands on the board, under their present names.
    pub islands: Arc<[Arc<Island>]>,
    pub unsaved: Vec<PendingBatch>,
}

impl Recent {
    /// The chunks in `ranges` with the unsaved batches added, and every chunk that has been set aside.
    pub(in crate::history) async fn read<S: ChunkStore>(
        &self,
        store: &S,
        ranges: &[Range<ChunkKey>],
    ) -> Result<Chunks, S::Error> {
        let mut wanted = vec![only(INDEX_KEY), SET_ASIDE];
        wanted.extend_from_slice(ranges);
        wanted.extend(self.unsaved.iter().map(|batch| only(batch.totals_key())));
        let mut chunks = store.get(&wanted).await?;

        let is_in = |ranges: &[Range<ChunkKey>], key| ranges.iter().any(|keys| keys.contains(&key));
        let mut index = Index::read(chunks.get(&INDEX_KEY))?.unwrap_or_default();
        for batch in &self.unsaved {
            batch.add_to(&mut chunks, &mut index, &|key| is_in(&wanted, key));
        }
        chunks.retain(|&key, _| is_in(ranges, key) || SET_ASIDE.contains(&key));
        Ok(chunks)
    }
}
