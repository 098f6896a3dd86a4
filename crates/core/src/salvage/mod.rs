//! Finds the dump in a text: on its own, or in a chat log, a quoted reply, a mail or a web page.
//!
//! A text is first made plain ([`markup`], [`escapes`], [`named_fields`]). If nothing but a dump is left, that is it
//! ([`clean`]). Otherwise each [`line`] offers its longest [`run`] of cells, and the [`finder`] joins those into
//! [`draft`]s. Either way, [`likeness`] decides whether the numbers are a dump at all.

mod clean;
mod draft;
mod escapes;
mod finder;
mod likeness;
mod line;
mod markup;
mod named_fields;
mod run;

use std::borrow::Cow;

pub(crate) use clean::mail_has_field;

use crate::Group;
use crate::limits::MAX_LINES;
use draft::Shape;
use likeness::{Likeness, Surroundings};

/// Who vouches for a text, which decides how much it must look like a dump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standard {
    /// A person chose it, and sees the result.
    Paste,
    /// A program sent it, and may have sent an error in its place.
    Feed,
}

/// The text has more than [`MAX_LINES`] lines.
#[derive(Debug)]
pub(crate) struct TooManyLines;

/// Tells the lines of other messages from those that may hold a dump.
#[derive(Clone, Copy)]
pub(crate) struct OtherLines {
    /// A line of the header that the grid puts before an object's mail.
    pub is_header: fn(&str) -> bool,
    /// A report or a request.
    pub is_message: fn(&str) -> bool,
}

/// The current dump in a text, as cells joined by `,` and `!`.
pub(crate) fn find(
    text: &str,
    groups: &[Group],
    standard: Standard,
    others: OtherLines,
) -> Result<Option<String>, TooManyLines> {
    let plain = make_plain(text);
    if plain.bytes().filter(|&byte| byte == b'\n').count() >= MAX_LINES {
        return Err(TooManyLines);
    }
    let shape = Shape::of(groups);

    if let Some(draft) = clean::read(&plain, shape, others.is_header) {
        let is_dump = Likeness::of(&draft, Surroundings::Nothing).meets(standard);
        return Ok(is_dump.then_some(draft.text));
    }

    // Numbers in a web page or a program's data are nobody's choice, even when they are pasted.
    let least = if markup::is_code(text) { Standard::Feed } else { Standard::Paste };
    let meets = |draft: &draft::Draft, standard| {
        let surroundings =
            if draft.has_own_lines { Surroundings::OtherLines } else { Surroundings::Words };
        Likeness::of(draft, surroundings).meets(standard)
    };
    // A feed's standard applies after the choice, so that an older dump never stands in for a doubtful newer one.
    let current = finder::current(&line::read_all(&plain, others), shape, |it| meets(it, least));
    Ok(current.filter(|draft| meets(draft, standard)).map(|draft| draft.text))
}

fn make_plain(text: &str) -> Cow<'_, str> {
    // A collector's dump has nothing to undo, and arrives every few seconds.
    if text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'~' | b',' | b'!' | b' ' | b'\n')) {
        return text.into();
    }
    named_fields::protect(&escapes::undo(&markup::visible_text(text))).into()
}
