//! Finds the longest run of cells in one line.

/// What stands between two cells, and between two sections.
pub(super) const SEPARATORS: [char; 2] = [',', '!'];

/// Makes the line's commonest separator a comma.
///
/// Spaces are the separator only where far more of them stand between numbers than there are other separators.
pub(super) fn with_commas(line: &str) -> String {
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
pub(super) fn longest(line: &str) -> Option<(usize, usize)> {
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
