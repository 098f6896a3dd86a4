//! Every message, read and written. `docs/formats.md` describes them.

mod draft;
mod dump;
mod error;
mod event_stream;
mod finder;
mod header;
mod line;
pub mod mail;
mod notify;
mod query;
mod reading;
mod snapshot;

pub use dump::Dump;
pub use error::{Notice, ReadError};
pub use event_stream::EventStream;
pub use header::Header;
pub use notify::Notify;
pub use query::Query;
pub use reading::{Reading, read_dump, read_section};
pub use snapshot::{Entry, Snapshot};

use crate::Layout;
use crate::limits::MAX_TEXT_BYTES;

/// Anything that a sensor, a relay, a collector or a person may hand over.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Dump(Reading),
    /// One `NOTIFY` or, from a log, several.
    Reports(Vec<Notify>),
    Query(Query),
    Snapshot(Snapshot),
}

/// Reads a text of any kind. Saved mail goes through [`mail::unwrap`] first.
pub fn read(text: &str, layout: &Layout) -> Result<Message, ReadError> {
    if Snapshot::is_one(text) {
        return Snapshot::from_json(text).map(Message::Snapshot);
    }
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let refusal = match read_dump(text, layout) {
        Ok(reading) => return Ok(Message::Dump(reading)),
        Err(refusal) => refusal,
    };
    match Notify::read_all(text)? {
        reports if reports.is_empty() => Query::read(text).map(Message::Query).ok_or(refusal),
        reports => Ok(Message::Reports(reports)),
    }
}
