//! Finds a layout's header row, and with it the file's delimiter.

use csv::{ReaderBuilder, StringRecord};

use super::Column;
use super::columns::{bare, is_comment};

pub(super) const DELIMITERS: [u8; 4] = *b",;\t|";

/// How far down the header may stand, below titles and notes.
pub(super) const FIRST_ROWS: usize = 50;

/// The row that names a file's columns.
pub(super) struct HeaderRow {
    pub delimiter: u8,
    /// How many records stand above it.
    pub index: usize,
    pub record: StringRecord,
    /// How many of its fields name a [`Column`].
    known_columns: usize,
    has_island: bool,
}

impl HeaderRow {
    /// The first of the rows that are most like a header. It may lack `island`, so that the refusal can say so.
    pub fn find(text: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        for delimiter in DELIMITERS {
            for (index, record) in records(text, delimiter).take(FIRST_ROWS).enumerate() {
                if let Some(row) = Self::of(record, delimiter, index)
                    && best.as_ref().is_none_or(|best| row.rank() > best.rank())
                {
                    best = Some(row);
                }
            }
        }
        best
    }

    fn of(record: StringRecord, delimiter: u8, index: usize) -> Option<Self> {
        let known: Vec<Column> = record.iter().filter_map(Column::named).collect();
        let has_island = known.contains(&Column::Island);
        // In `Hubs,1,Island`, that is an island's name.
        let has_number = record.iter().any(|field| bare(field).parse::<u16>().is_ok());
        let is_header = known.len() > 1 || has_island && !has_number;
        let row = Self { delimiter, index, record, known_columns: known.len(), has_island };
        (is_header && !is_comment(&row.record)).then_some(row)
    }

    /// Whether it names `island` and another column, which a title or a line of chat does not.
    pub fn is_certain(&self) -> bool {
        self.has_island && self.known_columns > 1
    }

    fn rank(&self) -> (bool, usize) {
        (self.is_certain(), self.known_columns)
    }
}

/// A text's records, of any length. Blank lines give none.
pub(super) fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    // Reading fails only on I/O, on uneven records or on bytes that are not UTF-8, and none of those can be.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}
