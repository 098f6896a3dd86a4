//! Questions about the past, and their answers. Every store answers with this code.

mod answer;
mod directory;
mod query_string;
mod reply;
mod scan;
mod subject;

pub use directory::find_island;
pub use query_string::QueryError;
pub use reply::{HistoryReply, Series};
pub use subject::Subject;

use super::span::Span;

/// A question about the past.
///
/// Where only hourly figures are left, an hour that the span touches counts whole, in the row of its
/// first observed second. Each row's own span says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryQuery {
    pub subject: Subject,
    pub span: Span,
    pub by: By,
}

/// How an answer is broken down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// One series, with a row for each multiple of so many seconds in which anything was observed.
    Step(i64),
    /// A series of one row for each of the subject's islands. Over one second, it is a past board.
    Island,
}
