//! The stored format. A store holds opaque chunks by key, and knows nothing of what is in them.
//!
//! What users have stored must open in every later release, so a format is added to and never edited.

pub(super) mod chunk;
pub(super) mod entries;
mod error;
pub(super) mod index;
pub(super) mod key;
mod numbers;

use std::collections::BTreeMap;
use std::ops::Range;

pub use error::NewerFormat;
pub(super) use error::Unreadable;
pub use index::MAX_BYTES;
pub use key::ChunkKey;

/// Chunks by their keys.
pub type Chunks = BTreeMap<ChunkKey, Vec<u8>>;

/// One consistent view of a store, such as a transaction. Reading is asynchronous because IndexedDB is.
pub trait ChunkStore {
    type Error: From<NewerFormat>;

    /// The chunks whose keys are in any of `ranges`. A value that is not bytes is an empty chunk.
    fn get(&self, ranges: &[Range<ChunkKey>]) -> impl Future<Output = Result<Chunks, Self::Error>>;

    /// The length of every chunk. It is asked for only when the index is missing or damaged.
    fn sizes(&self) -> impl Future<Output = Result<Vec<(ChunkKey, usize)>, Self::Error>>;
}
