//! The part of one line of text that has the shape of a dump.

use percent_encoding::percent_decode_str;

use super::{Header, ReadError, notify, query};
use crate::limits::MAX_LINES;

/// With fewer cells than this, bare numbers among words are a date or a title.
pub(super) const CONVINCING_CELLS: usize = 5;

/// A run of cells in a line.
#[derive(Debug)]
pub(super) struct Line {
    /// The cells, with every separator other than `!` turned into a comma.
    pub run: String,
    /// How many `>` quote it.
    pub depth: usize,
    /// The whole line's length, which shows where a program wrapped it.
    pub width: usize,
    pub words_before: bool,
    pub words_after: bool,
}

/// What mail, web pages, JSON and chat programs make of a dump's characters, and what they were.
const ESCAPES: [(&str, &str); 10] = [
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("=\n", ""),
    ("\\n", "\n"),
    ("\\~", "~"),
    ("<br>", "\n"),
    ("<wbr>", ""),
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&gt;", ">"),
];

/// Reads every line of a text. `None` stands for one that starts another message.
pub(super) fn read_all(text: &str) -> Result<Vec<Option<Line>>, ReadError> {
    let is_link = text.contains("%2C") || text.contains("%20");
    let mut text = if is_link { percent_decode_str(text).decode_utf8_lossy() } else { text.into() };
    for (escaped, plain) in ESCAPES {
        if text.contains(escaped) {
            text = text.replace(escaped, plain).into();
        }
    }
    if text.split('\n').count() > MAX_LINES {
        return Err(ReadError::TooManyLines);
    }
    // Some mail programs quote with a heading instead of `>`.
    let mut earlier_mails = 0;
    let read = |line: &str| {
        earlier_mails +=
            usize::from(line.contains("--Original Message--") || line.starts_with("Sent: "));
        Line::read(line).map(|line| Line { depth: line.depth + earlier_mails, ..line })
    };
    Ok(text.split('\n').map(read).collect())
}

impl Line {
    /// Finds the longest run of cells in a line, which may be empty.
    fn read(line: &str) -> Option<Self> {
        if Header::default().take_line(line)
            || line.contains(notify::KEYWORD)
            || line.contains(query::KEYWORD)
        {
            return None;
        }
        let plain: String = line.chars().filter_map(plain_char).collect();
        let body = plain.trim_start_matches(['>', ' ']);
        let depth = plain[..plain.len() - body.len()].matches('>').count();
        let body = with_commas(body.trim_end());
        let (start, end) = longest_run(&body).unwrap_or_default();
        let (words_before, words_after) = (start > 0, end < body.len());
        Some(Self {
            run: body[start..end].into(),
            depth,
            width: line.chars().count(),
            words_before,
            words_after,
        })
    }

    pub fn is_blank(&self) -> bool {
        self.run.is_empty() && !self.words_after
    }

    /// Whether it could start a dump without help from the lines around it.
    pub fn is_convincing(&self) -> bool {
        !(self.words_before || self.words_after)
            || self.run.contains('~')
            || self.cells() >= CONVINCING_CELLS
    }

    pub fn cells(&self) -> usize {
        self.run.split(SEPARATORS).filter(|field| !field.trim().is_empty()).count()
    }
}

pub(super) const SEPARATORS: [char; 2] = [',', '!'];

/// Undoes what word processors, web pages and input methods do to plain characters.
fn plain_char(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}' | '\u{1a}' | '\0' => None,
        '˜' | '∼' | '〜' => Some('~'),
        '！'..='～' => char::from_u32(c as u32 - 0xfee0),
        '\t' => Some(c),
        _ if c.is_whitespace() || c == char::REPLACEMENT_CHARACTER => Some(' '),
        _ => Some(c),
    }
}

/// Makes the line's commonest separator a comma. Spaces count only where they outnumber the rest between digits.
fn with_commas(line: &str) -> String {
    let between_digits = |line: &str| {
        let words = line.split(' ').filter(|word| !word.is_empty());
        let pairs = words.clone().zip(words.skip(1));
        pairs
            .filter(|(a, b)| {
                a.ends_with(is_cell_char) && b.starts_with(|c: char| c.is_ascii_digit())
            })
            .count()
    };
    let counted =
        ['\t', '|', ';', ','].map(|separator| (separator, line.matches(separator).count()));
    let (separator, count) =
        counted.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default();
    if between_digits(line) > (2 * count).max(1) {
        return line
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(",")
            .replace(",!", "!")
            .replace("!,", "!");
    }
    // Spreadsheets quote every field, or the whole dump.
    line.replace(&format!("\"{separator}\""), ",").replace(separator, ",").replace('\t', " ")
}

fn is_cell_char(c: char) -> bool {
    c.is_ascii_digit() || c == '~'
}

/// Whether a field is one word, and so a cell, though perhaps a bad one.
fn is_cell_shaped(field: &str) -> bool {
    let is_word = |part: &str| !part.trim().contains(is_word_break);
    field.split('~').all(is_word) && !field.trim_end().ends_with('.')
}

fn is_word_break(c: char) -> bool {
    c.is_whitespace() || ":=\"'`*<>()[]{}\\“”‘’«»".contains(c)
}

/// Whether the word at the edge of some prose belongs to the run beside it.
fn is_edge_cell(word: &str) -> bool {
    word.contains('~') || word.starts_with(|c: char| c.is_ascii_digit())
}

/// The byte range of the longest stretch of cells.
fn longest_run(line: &str) -> Option<(usize, usize)> {
    let fields: Vec<&str> = line.split(SEPARATORS).collect();
    let is_number =
        |at: usize| fields.get(at).is_some_and(|it| is_cell_shaped(it) && is_edge_cell(it.trim()));
    // Words with cells on both sides are one bad cell, not the end of the dump.
    let is_embedded = |at: usize| {
        at >= 1
            && !fields[at].contains([':', '"'])
            && (at + 2 < fields.len() || is_number(at + 1))
            && is_number(at - 1)
    };

    let mut best = None;
    let (mut offset, mut start, mut has_number) = (0, 0, false);
    let mut offer = |start: usize, end: usize, has_number: bool| {
        if has_number && best.is_none_or(|(from, to)| end - start >= to - from) {
            best = Some((start, end));
        }
    };
    for (at, field) in fields.iter().enumerate() {
        if is_cell_shaped(field) || is_embedded(at) {
            has_number |= is_number(at);
        } else {
            let head = field.trim_start();
            let first = head.split(is_word_break).next().unwrap_or("").trim_end_matches('.');
            let kept = if is_edge_cell(first) { field.len() - head.len() + first.len() } else { 0 };
            if at > 0 {
                offer(start, offset + kept, has_number || kept > 0);
            }
            let tail = field.trim_end();
            let last = tail.rsplit(is_word_break).next().unwrap_or("");
            has_number = is_edge_cell(last) && at + 1 < fields.len();
            // After a speaker's name, even a separator belongs to the run.
            let skipped = field.len() + usize::from(!tail.ends_with(':'));
            start = offset + if has_number { tail.len() - last.len() } else { skipped };
            if fields.len() == 1 && is_edge_cell(last) {
                offer(tail.len() - last.len(), tail.len(), true);
            }
        }
        offset += field.len() + 1;
    }
    let only_separators = fields.iter().all(|field| field.trim().is_empty());
    offer(start.min(line.len()), line.len(), has_number || only_separators);
    best
}
