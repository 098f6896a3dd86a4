//! Undoes what links, mail, web pages, word processors and input methods do to a dump's characters.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::width::half_width;

/// Each escape, and what it stood for. They are undone in this order.
const ESCAPES: [(&str, &str); 11] = [
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("=\n", ""),
    ("\\n", "\n"),
    ("\\~", "~"),
    ("<br>", "\n"),
    ("<wbr>", ""),
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&#126;", "~"),
    ("&gt;", ">"),
];

/// The text with plain characters, and `\n` for every line break.
pub(super) fn undo(text: &str) -> Cow<'_, str> {
    let is_link = text.contains("%2C") || text.contains("%20");
    let mut text = if is_link { percent_decode_str(text).decode_utf8_lossy() } else { text.into() };
    for (escaped, plain) in ESCAPES {
        if text.contains(escaped) {
            text = text.replace(escaped, plain).into();
        }
    }
    if text.chars().any(|c| plain_char(c) != Some(c)) {
        text = text.chars().filter_map(plain_char).collect();
    }
    text
}

fn plain_char(c: char) -> Option<char> {
    match c {
        '\t' | '\n' | ' '..='~' => Some(c),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}' | '\u{1a}' | '\0' => None,
        '˜' | '∼' | '〜' => Some('~'),
        _ if c.is_whitespace() || c == char::REPLACEMENT_CHARACTER => Some(' '),
        _ => Some(half_width(c)),
    }
}
