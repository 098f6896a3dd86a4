//! The part of one line of text that has the shape of a dump.

use super::OtherLines;
use super::run::{self, SEPARATORS};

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
    /// Whether the cells are all that the line says, apart from quotation marks and a chat's time and speaker.
    pub stands_alone: bool,
}

/// Reads every line of a text. `None` stands for one that belongs to another message.
pub(super) fn read_all(text: &str, others: OtherLines) -> Vec<Option<Line>> {
    // Some mail programs quote with a heading instead of `>`.
    let mut earlier_mails = 0;
    let read = |line: &str| {
        if line.contains("--Original Message--") || line.starts_with("Sent: ") {
            earlier_mails += 1;
        }
        let is_other = (others.is_header)(line) || (others.is_message)(line);
        (!is_other).then(|| Line::read(line, earlier_mails))
    };
    text.split('\n').map(read).collect()
}

impl Line {
    /// Finds the longest run of cells in a line, which may be empty.
    fn read(line: &str, earlier_mails: usize) -> Self {
        let unquoted = line.trim_start_matches(['>', ' ']);
        let quotes = line[..line.len() - unquoted.len()].matches('>').count();
        let body = run::with_commas(unquoted.trim_end());
        let (start, end) = run::longest(&body).unwrap_or_default();
        let (before, after) = (&body[..start], &body[end..]);
        let is_punctuation = |text: &str| text.chars().all(|c| " .\"'`“”".contains(c));
        Self {
            run: body[start..end].into(),
            depth: quotes + earlier_mails,
            width: line.chars().count(),
            words_before: !before.is_empty(),
            words_after: !after.is_empty(),
            stands_alone: (is_punctuation(before) || is_chat_prefix(before))
                && is_punctuation(after),
        }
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

/// `[22:27] Relay 1:`, as a viewer writes it. Any of its spaces may have become a comma.
fn is_chat_prefix(text: &str) -> bool {
    let Some((time, speaker)) = text.strip_prefix('[').and_then(|it| it.split_once(']')) else {
        return false;
    };
    let is_time = time.chars().all(|c| c.is_ascii_digit() || "/-:, AMP".contains(c));
    is_time && speaker.trim_end_matches([' ', ',']).ends_with(':')
}
