//! The columns of a layout's file, and where a header puts them.

use csv::StringRecord;

use super::RowProblem;
use crate::name_key;

/// A column that a layout may have. Only [`Column::Island`] is required.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Group,
    Slot,
    Island,
    Region,
    Capacity,
    X,
    Y,
    Z,
    Grid,
    Heading,
}

impl Column {
    pub(super) const ALL: [Self; 10] = [
        Self::Group,
        Self::Slot,
        Self::Island,
        Self::Region,
        Self::Capacity,
        Self::X,
        Self::Y,
        Self::Z,
        Self::Grid,
        Self::Heading,
    ];

    /// What a header calls it, in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Slot => "slot",
            Self::Island => "island",
            Self::Region => "region",
            Self::Capacity => "capacity",
            Self::X => "x",
            Self::Y => "y",
            Self::Z => "z",
            Self::Grid => "grid",
            Self::Heading => "heading",
        }
    }

    /// The column that a field of a header names.
    pub(super) fn named(field: &str) -> Option<Self> {
        let key = name_key(bare(field));
        Self::ALL.into_iter().find(|column| column.name() == key)
    }
}

/// Where each [`Column`] stands in one file.
pub(super) struct Columns {
    positions: [Option<usize>; Column::ALL.len()],
    /// How many fields the header has, known or not.
    pub width: usize,
}

impl Columns {
    pub fn of(header: &StringRecord) -> Result<Self, RowProblem> {
        let mut positions = [None; Column::ALL.len()];
        for (index, field) in header.iter().enumerate() {
            if let Some(column) = Column::named(field)
                && positions[column as usize].replace(index).is_some()
            {
                return Err(RowProblem::RepeatedColumn(column));
            }
        }
        let columns = Self { positions, width: header.len() };
        if columns.has(Column::Island) { Ok(columns) } else { Err(RowProblem::NoIslandColumn) }
    }

    pub fn has(&self, column: Column) -> bool {
        self.positions[column as usize].is_some()
    }

    /// A record's field, which is empty if the file or the record has no such column.
    pub fn field<'a>(&self, record: &'a StringRecord, column: Column) -> &'a str {
        self.positions[column as usize].and_then(|index| record.get(index)).map_or("", bare)
    }
}

/// A field without padding, or the quotes that CSV keeps when padding comes before them.
pub(super) fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    });
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field)
}

/// Whether a record is a `#` comment, or the fence that chat programs put around a table.
///
/// `#1 Plaza` is a name, and a lone `#` before other fields is a column's.
pub(super) fn is_comment(record: &StringRecord) -> bool {
    let first = record.get(0).map_or("", bare);
    match first.strip_prefix('#') {
        Some("") => record.len() == 1,
        Some(note) => !note.starts_with(|c: char| c.is_ascii_digit()),
        None => first.starts_with("```"),
    }
}
