//! What the board showed over time: changes for a week, hourly figures for a year.
//!
//! | Folder | Job |
//! |---|---|
//! | `store` | The stored format: opaque chunks under 32-bit keys, and how long each is kept |
//! | `record` | A [`Recorder`] turns boards into [`PendingBatch`]es, and a batch into writes |
//! | `query` | A [`HistoryQuery`] is answered from stored chunks and from what is not yet saved |
//! | `analysis` | Shifts, periods, the usual hour and past boards, made of answers |
//!
//! SQLite, IndexedDB and the in-memory [`Archive`] each implement [`ChunkStore`], and share all the rest.
//!
//! ```
//! # use islewatch_core::{Board, Moment, history::*};
//! # let (board, now) = (Board::default(), Moment::from_millis(1_800_000_000_000));
//! let (mut recorder, mut archive) = (Recorder::default(), Archive::default());
//! recorder.observe(now, &board);
//! for batch in recorder.take() {
//!     archive.save(&batch)?;
//! }
//! let query = HistoryQuery::parse("island=HI+217&step=3600", now)?;
//! let reply = archive.answer(&query, &recorder.recent())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! History never sees a report, so its cost does not grow with their rate. Call [`Recorder::observe`]
//! when the board changes and at least every [`HEARTBEAT`]. Save every [`SAVE_EVERY`], each batch in one
//! transaction.

mod aggregate;
mod analysis;
mod archive;
mod instant_totals;
mod query;
mod record;
mod span;
mod store;

pub use aggregate::{Aggregate, Measure, Visits};
pub use analysis::{Bustle, Period, Resolution, Shift, Usual, Zone, shifts, worst};
pub use archive::Archive;
pub use query::{By, HistoryQuery, HistoryReply, QueryError, Series, Subject, find_island};
pub use record::{
    ChunkWrite, HEARTBEAT, MAX_TRACKED_GROUPS, MAX_TRACKED_ISLANDS, PendingBatch, Recent, Recorder,
    SAVE_EVERY, Save,
};
pub use span::{DAY, HOUR, MINUTE, Span, WEEK, YEAR, floor, second};
pub use store::{ChunkKey, ChunkStore, Chunks, MAX_BYTES, NewerFormat};
