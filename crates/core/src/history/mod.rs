//! What the board showed over time: changes for a week, hourly figures for a year.
//!
//! A [`Recorder`] watches boards and hands out [`PendingBatch`]es. Saving a batch and answering a
//! [`HistoryQuery`] are both "read these key ranges, then compute", so a store only has to get, put and
//! delete opaque chunks by [`ChunkKey`]. [`Archive`] is such a store, in memory, and shows the whole drill.
//!
//! ```
//! # use islewatch_core::{Board, Moment, history::*};
//! # let (board, now) = (Board::default(), Moment::from_millis(1_800_000_000_000));
//! let (mut recorder, mut archive) = (Recorder::default(), Archive::default());
//! recorder.observe(now, &board);
//! for batch in recorder.take() {
//!     archive.save(&batch)?;
//! }
//! let reply = archive.answer(&HistoryQuery::parse("island=HI+217&step=3600", now)?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Driving it from a server
//!
//! History never sees a report, so its cost does not grow with their rate.
//!
//! - Call [`Recorder::observe`] once a second if anything changed, and every [`HEARTBEAT`] if not.
//!   It is one pass over the tiles.
//! - Every [`SAVE_EVERY`], on shutdown and (for an up-to-date answer) before a query,
//!   [`Recorder::take`] the batches. For each, in one transaction, fetch [`PendingBatch::reads`] and
//!   apply [`PendingBatch::writes`]. One table will do: `key INTEGER PRIMARY KEY, chunk BLOB`.
//! - For `/api/history`, [`HistoryQuery::parse`] the query string, fetch [`HistoryQuery::reads`] and send
//!   [`HistoryQuery::answer`] as JSON.
//!
//! # Bounds
//!
//! A store never holds more than [`MAX_BYTES`] of chunks: the oldest detail goes first. The first
//! [`MAX_TRACKED_ISLANDS`] islands and [`MAX_TRACKED_GROUPS`] groups of a board have a history of their own. On a
//! board of 30,000 the rest still count in the totals and in their groups.

mod aggregate;
mod archive;
mod chunk;
mod coverage;
mod entries;
mod instant_totals;
mod key;
mod numbers;
mod past;
mod pending_batch;
mod query;
mod query_string;
mod recorder;
mod regions;
mod reply;
mod resolution;
mod size_index;
mod span;
mod subject;
mod usual;
mod zone;

pub use aggregate::{Aggregate, Measure};
pub use archive::Archive;
pub use chunk::FormatError;
pub use coverage::{Shift, shifts, worst};
pub use key::ChunkKey;
pub use pending_batch::{ChunkWrite, PendingBatch};
pub use query::{By, HistoryQuery};
pub use query_string::QueryError;
pub use recorder::{HEARTBEAT, MAX_TRACKED_GROUPS, MAX_TRACKED_ISLANDS, Recorder, SAVE_EVERY};
pub use reply::{HistoryReply, Series};
pub use resolution::{Period, Resolution};
pub use size_index::MAX_BYTES;
pub use span::{DAY, HOUR, MINUTE, Span, WEEK, YEAR, second};
pub use subject::Subject;
pub use usual::{Bustle, Usual};
pub use zone::Zone;
