//! A layout's CSV file, as spreadsheets save it.

use std::sync::Arc;

use csv::StringRecord;

use super::columns::Columns;
use super::header::{HeaderRow, records};
use super::row::Row;
use super::table::{RowError, Table};
use super::{Group, LayoutError, RowProblem};
use crate::Island;
use crate::limits::{MAX_ISLANDS, MAX_TEXT_BYTES};

pub(super) fn read(text: &str) -> Result<(Vec<Group>, Vec<Arc<Island>>), LayoutError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LayoutError::TooLarge);
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(LayoutError::NotUtf8);
    }
    let text = text.trim_start_matches('\u{feff}');
    let error_at = |offset, problem| LayoutError::Line { line: line_of(text, offset), problem };

    let header = HeaderRow::find(text).ok_or(LayoutError::NoHeader)?;
    let columns = Columns::of(&header.record)
        .map_err(|problem| error_at(offset_of(&header.record), problem))?;
    let mut table = Table::default();
    let mut records = records(text, header.delimiter).skip(header.index + 1).peekable();
    while let Some(record) = records.next() {
        let offset = offset_of(&record);
        let error = |problem| error_at(offset, problem);
        if records.peek().is_none() && has_unclosed_quote(&record, &text.as_bytes()[offset..]) {
            return Err(error(RowProblem::UnclosedQuote));
        }
        if let Some(row) = Row::read(&record, &columns).map_err(error)? {
            table.add(row, offset).map_err(error)?;
        }
        if table.slot_count > MAX_ISLANDS {
            return Err(LayoutError::TooManyIslands);
        }
    }
    if table.slot_count == 0 {
        return Err(LayoutError::NoIslands);
    }
    table.finish().map_err(|RowError { offset, problem }| error_at(offset, problem))
}

/// Where the reader stood before it read a record, which may be before some line breaks.
fn offset_of(record: &StringRecord) -> usize {
    record.position().map_or(0, |position| position.byte() as usize)
}

/// The line of the record at an offset. The reader's own count misses `\r` and the blank lines above a record.
fn line_of(text: &str, offset: usize) -> usize {
    let bytes = text.as_bytes();
    let blanks = bytes[offset..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
    let above = &bytes[..offset + blanks];
    let ends_line = |at: &usize| match above[*at] {
        b'\n' => true,
        b'\r' => above.get(at + 1) != Some(&b'\n'),
        _ => false,
    };
    1 + (0..above.len()).filter(ends_line).count()
}

/// Whether the last record has swallowed the rows below it, which the reader allows.
fn has_unclosed_quote(last: &StringRecord, source: &[u8]) -> bool {
    let quotes = source.iter().filter(|&&byte| byte == b'"').count();
    quotes % 2 == 1 && last.iter().next_back().is_some_and(|it| it.trim().contains(['\n', '\r']))
}
