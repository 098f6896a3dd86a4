//! What can be wrong with a layout. Every field is data, so that a view can word it in any language.

use thiserror::Error;

use super::Column;

/// Why a layout was refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum LayoutError {
    #[error("the layout is larger than the limit of 4 MiB")]
    TooLarge,
    #[error("the layout has more than the limit of 50,000 islands")]
    TooManyIslands,
    #[error("the layout is not UTF-8 text: save it from the spreadsheet as \"CSV UTF-8\"")]
    NotUtf8,
    #[error("the layout needs a header row that names its columns, such as island,region")]
    NoHeader,
    #[error("the layout has a header but no islands")]
    NoIslands,
    /// `line` counts from 1, as a text editor does, and is where the row starts.
    #[error("layout line {line}: {problem}")]
    Line { line: usize, problem: RowProblem },
}

/// What is wrong with one row. Where a variant quotes a field, it holds only its start.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RowProblem {
    #[error("the header has no column \"island\"")]
    NoIslandColumn,
    #[error("the column \"{}\" appears twice", .0.name())]
    RepeatedColumn(Column),
    #[error("more fields than the header has; put quotes around a name with a comma")]
    TooManyFields,
    #[error("a quotation mark is opened and never closed")]
    UnclosedQuote,
    #[error("expected {}, found \"{found}\"", expected_in(*column))]
    BadValue { column: Column, found: String },
    #[error(
        "expected a map link, a secondlife:// link or a hop:// link that names a region, found \"{0}\""
    )]
    BadLink(String),
    #[error("{group} slot {slot} already holds \"{holder}\"")]
    SlotTaken { group: String, slot: usize, holder: String },
    #[error("\"{0}\" is listed twice; give each island its own name")]
    RepeatedIsland(String),
}

fn expected_in(column: Column) -> &'static str {
    match column {
        Column::Slot => "a slot from 1 to 50000",
        Column::Capacity => "a capacity like 40",
        Column::X | Column::Y | Column::Z => "a position like 128",
        Column::Grid => "a grid like grid.example.org:8002",
        Column::Group | Column::Island | Column::Region | Column::Heading => {
            "a name of at most 100 characters on one line"
        }
    }
}
