//! Keeps the named fields of a cell, as in `9~1~new=7~lang=de:2,en:4`, from being taken for words or separators.

use crate::width::full_width;

/// Swaps the punctuation inside named fields for its full-width form.
///
/// That separates nothing, keeps each line's width, and still reads well where a notice quotes the cell.
pub(super) fn protect(text: &str) -> String {
    let mut protected = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = first_name(rest) {
        let (before, fields) = rest.split_at(start);
        let (fields, after) = fields.split_at(length_of_fields(fields));
        protected.push_str(before);
        protected.extend(fields.chars().map(protect_char));
        rest = after;
    }
    protected + rest
}

/// Where the first name stands that follows a count and a `~`.
fn first_name(text: &str) -> Option<usize> {
    let mut triples = text.as_bytes().array_windows();
    let at = triples.position(|&[before, tilde, after]| {
        tilde == b'~' && (before.is_ascii_digit() || before == b'~') && after.is_ascii_alphabetic()
    })?;
    Some(at + 2)
}

/// The fields end with their cell, but a comma between two items of a list does not end them.
fn length_of_fields(text: &str) -> usize {
    let mut length = length_of_word(text);
    while let Some(rest) = text[length..].strip_prefix(',') {
        let item = &rest[..length_of_word(rest)];
        if !is_list_item(item) {
            break;
        }
        length += 1 + item.len();
    }
    length
}

fn length_of_word(text: &str) -> usize {
    text.find(|c: char| c.is_whitespace() || ",!;|\"<".contains(c)).unwrap_or(text.len())
}

/// `en:4`, perhaps with more fields after it.
fn is_list_item(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic()) && word.contains(':')
}

fn protect_char(c: char) -> char {
    if c.is_ascii_punctuation() && c != '~' { full_width(c) } else { c }
}
