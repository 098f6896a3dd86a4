use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::aggregate::COLUMNS;
use super::{Aggregate, Span, chunk};

/// The answer to a [`HistoryQuery`](super::HistoryQuery). As JSON, each row is a list of the numbers that
/// `columns` names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryReply {
    pub series: Vec<Series>,
}

/// The names are empty in an answer by step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Series {
    pub island: String,
    pub group: String,
    pub rows: Vec<Aggregate>,
}

impl HistoryReply {
    /// The rows of an answer by step.
    pub fn into_rows(mut self) -> Vec<Aggregate> {
        self.series.pop().unwrap_or_default().rows
    }
}

impl Series {
    pub fn total(&self) -> Aggregate {
        Aggregate::total(&self.rows)
    }
}

impl Serialize for HistoryReply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut reply = serializer.serialize_struct("HistoryReply", 3)?;
        reply.serialize_field("version", &chunk::VERSION)?;
        reply.serialize_field("columns", &COLUMNS)?;
        reply.serialize_field("series", &self.series)?;
        reply.end()
    }
}

impl Serialize for Aggregate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_seq([self.span.from as u64, self.span.to as u64].iter().chain(&self.numbers))
    }
}

impl Aggregate {
    /// Reads a row of the JSON, given the number in each of its columns.
    pub fn from_row(column: &dyn Fn(usize) -> Option<u64>) -> Option<Self> {
        let mut figures =
            Self { span: Span::new(column(0)? as i64, column(1)? as i64), ..Self::default() };
        for (at, number) in figures.numbers.iter_mut().enumerate() {
            *number = column(2 + at)?;
        }
        Some(figures)
    }
}
