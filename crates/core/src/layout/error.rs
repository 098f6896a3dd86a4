//! What can be wrong with a layout. Every field is data, so that a view can word it in any language.

use super::Column;

/// Why a layout was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutError {
    TooLarge,
    TooManyIslands,
    NotUtf8,
    NoHeader,
    NoIslands,
    /// `line` counts from 1, as a text editor does, and is where the row starts.
    Line {
        line: usize,
        problem: RowProblem,
    },
}

/// What is wrong with one row. Where a variant quotes a field, it holds only its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowProblem {
    NoIslandColumn,
    RepeatedColumn(Column),
    TooManyFields,
    UnclosedQuote,
    BadValue { column: Column, found: String },
    BadLink(String),
    SlotTaken { group: String, slot: usize, holder: String },
    RepeatedIsland(String),
}
