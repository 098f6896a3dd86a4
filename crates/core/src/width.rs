//! Unicode's full-width forms of ASCII, such as `１` and `，`, which Japanese and Chinese keyboards type.

/// How far the full-width forms lie above their ASCII characters.
const OFFSET: u32 = 0xfee0;

/// The ASCII character for a full-width form, or any other character as it is.
pub(crate) fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - OFFSET).unwrap_or(c),
        _ => c,
    }
}

/// The full-width form of an ASCII character, or any other character as it is.
pub(crate) fn full_width(c: char) -> char {
    match c {
        '!'..='~' => char::from_u32(c as u32 + OFFSET).unwrap_or(c),
        _ => c,
    }
}
