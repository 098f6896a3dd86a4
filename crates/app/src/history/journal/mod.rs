//! A journal is the history of one source, or of several joined.

mod id;
mod list;
mod reader;
mod recording;

pub use id::{HistorySource, JournalId};
pub use list::{DEMO_ISLAND_DAYS, JournalChoice, JournalList};
pub use reader::{JournalReader, JournalStore};
pub use recording::{Boards, Recording};
