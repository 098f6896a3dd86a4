//! What the board showed over time: changes for a week, hourly figures for a year.
//!
//! A [`Recorder`] watches boards and hands out [`Stretch`]es. Saving a stretch and answering a
//! [`Query`] are both "read these key ranges, then compute", so a store only has to get, put and
//! delete opaque chunks by [`Key`]. [`Archive`] is such a store, in memory, and shows the whole drill.
//!
//! ```
//! # use islewatch_core::{Board, Moment, history::*};
//! # let (board, now) = (Board::default(), Moment::from_millis(1_800_000_000_000));
//! let (mut recorder, mut archive) = (Recorder::default(), Archive::default());
//! recorder.observe(now, &board);
//! for stretch in recorder.take() {
//!     archive.save(&stretch)?;
//! }
//! let reply = archive.answer(&Query::parse("island=HI+217&step=3600", now)?)?;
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
//!   [`Recorder::take`] the stretches. For each, in one transaction, fetch [`Stretch::reads`] and
//!   apply [`Stretch::writes`]. One table will do: `key INTEGER PRIMARY KEY, chunk BLOB`.
//! - For `/api/history`, [`Query::parse`] the query string, fetch [`Query::reads`] and send
//!   [`Query::answer`] as JSON.
//!
//! # Bounds
//!
//! A store never holds more than [`MAX_BYTES`] of chunks: the oldest detail goes first. The first
//! [`MAX_TRACKED_ISLANDS`] islands and [`MAX_TRACKED_GROUPS`] groups of a board have a history of their own. On a
//! board of 30,000 the rest still count in the totals and in their groups.

mod archive;
mod chunk;
mod coverage;
mod entries;
mod figures;
mod grain;
mod key;
mod ledger;
mod level;
mod numbers;
mod past;
mod query;
mod query_string;
mod recorder;
mod regions;
mod reply;
mod span;
mod stretch;
mod subject;
mod usual;
mod zone;

pub use archive::Archive;
pub use chunk::FormatError;
pub use coverage::{Shift, shifts, worst};
pub use figures::{Figures, Measure};
pub use grain::{Grain, Period};
pub use key::Key;
pub use ledger::MAX_BYTES;
pub use query::{By, Query};
pub use query_string::QueryError;
pub use recorder::{HEARTBEAT, MAX_TRACKED_GROUPS, MAX_TRACKED_ISLANDS, Recorder, SAVE_EVERY};
pub use reply::{Reply, Series};
pub use span::{DAY, HOUR, MINUTE, Span, WEEK, YEAR, second};
pub use stretch::{Stretch, Write};
pub use subject::Subject;
pub use usual::{Bustle, Usual};
pub use zone::Zone;
