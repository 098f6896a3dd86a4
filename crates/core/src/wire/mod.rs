//! Every message, read and written. `docs/formats.md` describes them.

mod dump;
mod error;
mod event_stream;
mod header;
pub mod mail;
mod notify;
mod query;
mod reading;
mod snapshot;

pub use dump::Dump;
pub(crate) use dump::fingerprint;
pub use error::{Notice, ReadError, SlotName};
pub use event_stream::EventStream;
pub use header::Header;
pub use notify::{Notify, Scope};
pub use query::Query;
pub use reading::Reading;
pub use snapshot::{Entry, LapsedEntry, Snapshot};

use crate::limits::MAX_TEXT_BYTES;
use crate::salvage::{self, OtherLines, Standard};
use crate::{Group, Layout};

/// Anything that a sensor, a relay, a collector or a person may hand over.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Dump(Reading),
    /// One `NOTIFY` or, from a log, several.
    Reports(Vec<Notify>),
    Query(Query),
    Snapshot(Snapshot),
}

/// Reads a text of any kind that a person chose. Saved mail goes through [`mail::decode`] first.
pub fn read(text: &str, layout: &Layout) -> Result<Message, ReadError> {
    read_message(text, layout, Standard::Paste)
}

/// Reads a text of any kind that a program sent, which may be an error in place of the counts.
///
/// Unlike [`read`], it takes numbers for a dump only where they can be nothing else.
pub fn read_feed(text: &str, layout: &Layout) -> Result<Message, ReadError> {
    read_message(text, layout, Standard::Feed)
}

/// Finds and reads the dump in a text that a person chose.
pub fn read_dump(text: &str, layout: &Layout) -> Result<Reading, ReadError> {
    read_groups(text, layout, layout.groups(), Standard::Paste)
}

/// Reads a split collector's one section, as the layout's group at index `group`.
///
/// # Panics
///
/// If the layout has no such group.
pub fn read_feed_section(text: &str, layout: &Layout, group: usize) -> Result<Reading, ReadError> {
    read_group(text, layout, group, Standard::Feed)
}

fn read_message(text: &str, layout: &Layout, standard: Standard) -> Result<Message, ReadError> {
    if Snapshot::is_one(text) {
        return Snapshot::from_json(text).map(Message::Snapshot);
    }
    let refusal = match read_groups(text, layout, layout.groups(), standard) {
        Ok(reading) => return Ok(Message::Dump(reading)),
        Err(ReadError::TooLarge) => return Err(ReadError::TooLarge),
        Err(refusal) => refusal,
    };
    match Notify::read_all(text)? {
        reports if reports.is_empty() => Query::read(text).map(Message::Query).ok_or(refusal),
        reports => Ok(Message::Reports(reports)),
    }
}

fn read_group(
    text: &str,
    layout: &Layout,
    group: usize,
    standard: Standard,
) -> Result<Reading, ReadError> {
    let mut reading = read_groups(text, layout, &layout.groups()[group..=group], standard)?;
    reading.dump.sections.splice(0..0, vec![Vec::new(); group]);
    Ok(reading)
}

fn read_groups(
    text: &str,
    layout: &Layout,
    groups: &[Group],
    standard: Standard,
) -> Result<Reading, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let others = OtherLines {
        is_header: |line| Header::default().take_line(line),
        is_message: |line| line.contains(notify::KEYWORD) || line.contains(query::KEYWORD),
    };
    match salvage::find(text, groups, standard, others) {
        Ok(Some(cells)) => Reading::of_cells(&cells, layout, groups),
        Ok(None) => Err(ReadError::no_dump(text)),
        Err(salvage::TooManyLines) => Err(ReadError::TooManyLines),
    }
}
