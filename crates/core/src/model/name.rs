//! How the names of islands, groups and regions are tidied and compared.

use std::borrow::Cow;

/// A name as it is shown: on one line, in one Unicode form, and without the invisible characters
/// that could reorder the text around it or drive a terminal.
pub fn clean_name(name: &str) -> String {
    let is_kept = |c: &char| c.is_whitespace() || is_joiner(*c) || !is_invisible(*c);
    let visible: String = name.chars().filter(is_kept).collect();
    composed(&visible).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name without case, spacing and invisible characters. Two names with one key are the same name.
pub fn name_key(name: &str) -> String {
    let is_significant = |c: &char| !c.is_whitespace() && !is_invisible(*c);
    let key: String = name.chars().filter(is_significant).flat_map(char::to_lowercase).collect();
    if key.is_ascii() { key } else { composed(&key).into_owned() }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || name_key(one) == name_key(other)
}

/// A [`name_key`] that sorts as people do, with `HI 2` before `HI 10`.
pub(crate) fn natural_key(name: &str) -> String {
    let key = name_key(name);
    let mut natural = String::with_capacity(key.len() + 2);
    let mut in_number = false;
    for (at, c) in key.char_indices() {
        // Each number is preceded by its length, so that shorter ones sort first.
        if c.is_ascii_digit() && !in_number {
            let digits = key[at..].bytes().take_while(u8::is_ascii_digit).count();
            natural.push(char::from(digits.min(31) as u8));
        }
        in_number = c.is_ascii_digit();
        natural.push(c);
    }
    natural
}

/// Control characters, and those that Unicode says are not drawn.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || is_joiner(c)
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{3164}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{feff}' | '\u{ffa0}')
}

/// Invisible characters that shape their neighbours, as Persian words and emoji need.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e007f}')
}

/// The text in Unicode's composed form, NFC.
fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    #[cfg(target_arch = "wasm32")]
    let composed = String::from(js_sys::JsString::from(text).normalize("NFC"));
    #[cfg(not(target_arch = "wasm32"))]
    let composed: String = unicode_normalization::UnicodeNormalization::nfc(text).collect();
    composed.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_the_same_are_the_same() {
        for other in
            ["café hub", "Cafe\u{301}Hub", "Caf\u{200b}é\u{a0}Hub", "CAFE\u{200d}\u{301} HUB"]
        {
            assert!(is_same_name("Café Hub", other), "{other:?}");
        }
        assert!(!is_same_name("Café Hub", "Cafe Hub"));
    }

    #[test]
    fn a_clean_name_cannot_reorder_text_or_drive_a_terminal() {
        assert_eq!(clean_name(" \u{202e}Cafe\u{301}\n\u{1b}[2J Hub\u{2066} "), "Café [2J Hub");
        assert_eq!(clean_name("می\u{200c}روم"), "می\u{200c}روم");
    }
}
