//! Tells a layout from a dump, a chat or anything else that people drop on the page.

use csv::StringRecord;

use super::columns::{bare, is_comment};
use super::header::{DELIMITERS, FIRST_ROWS, HeaderRow, records};
use crate::links::is_link;

/// Whether a text is meant as a layout, even one with a mistake or without a header row.
pub fn is_layout(text: &str) -> bool {
    match HeaderRow::find(text) {
        Some(header) if header.is_certain() => true,
        _ if has_counts(text) => false,
        // Anybody may say "island" or "x, y", so the rows around it must be a list of names.
        Some(header) => mostly(&first_rows(text, header.delimiter), |row| names(row) > 0),
        None => DELIMITERS.into_iter().any(|delimiter| is_table(&first_rows(text, delimiter))),
    }
}

/// Whether a text holds something like `9~1`, as dumps and reports do.
fn has_counts(text: &str) -> bool {
    let mut triples = text.as_bytes().array_windows();
    triples.any(|&[before, tilde, after]| {
        tilde == b'~' && before.is_ascii_digit() && after.is_ascii_digit()
    })
}

fn first_rows(text: &str, delimiter: u8) -> Vec<StringRecord> {
    let says_something = |row: &StringRecord| !is_comment(row) && filled(row) > 0;
    records(text, delimiter).take(FIRST_ROWS).filter(says_something).collect()
}

/// Whether rows look like islands: each has a name and something else.
fn is_table(rows: &[StringRecord]) -> bool {
    let has_link = |row: &StringRecord| row.iter().any(|field| is_link(bare(field)));
    match rows {
        // Alone, `Hello, 3, 0, 7` is a dump, and `Hello, all` a greeting.
        [row] => names(row) > 0 && has_link(row) || names(row) > 1 && filled(row) > 2,
        _ => mostly(rows, |row| names(row) > 0 && filled(row) > 1),
    }
}

/// Leaves room for a title, and for a name that reads like a sentence.
fn mostly(rows: &[StringRecord], test: impl Fn(&StringRecord) -> bool) -> bool {
    let passed = rows.iter().filter(|row| test(row)).count();
    passed > 0 && 3 * passed >= 2 * rows.len()
}

fn filled(row: &StringRecord) -> usize {
    row.iter().filter(|field| !bare(field).is_empty()).count()
}

/// How many of a row's fields could be names. Chat, prose, reports and markup have none.
fn names(row: &StringRecord) -> usize {
    let fields = || row.iter().map(bare).filter(|field| !is_link(field));
    let is_talk = |field: &str| {
        field.contains(": ") || field.contains(['~', '<', '{', '[']) || field.ends_with(['!', '?'])
    };
    if fields().any(is_talk) {
        return 0;
    }
    fields().filter(|field| field.contains(char::is_alphabetic)).count()
}
