//! From boards to a store's writes.

mod merge;
mod pending_batch;
mod recent;
mod recorder;
mod tracker;

pub use pending_batch::{ChunkWrite, PendingBatch, Save};
pub use recent::Recent;
pub use recorder::{HEARTBEAT, MAX_TRACKED_GROUPS, MAX_TRACKED_ISLANDS, Recorder, SAVE_EVERY};
