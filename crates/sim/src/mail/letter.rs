//! One mail between objects.

use std::sync::Arc;

use islewatch_core::Moment;

use crate::packet::{Node, body_of};

/// An object reads this much of a mail, counting the sender's address.
const MAIL_CHARS: usize = 1000;
/// A key, and `@lsl.secondlife.com`.
const ADDRESS_CHARS: usize = 36 + 19;

/// One mail from object to object.
pub(super) struct Letter {
    pub from: Node,
    pub written: Moment,
    pub text: Arc<str>,
}

impl Letter {
    /// The mail as it will arrive, without whatever does not fit.
    pub fn new(from: Node, written: Moment, text: &str) -> Self {
        const ROOM: usize = MAIL_CHARS - ADDRESS_CHARS;
        let cut = (text.len() > ROOM).then(|| text.char_indices().nth(ROOM)).flatten();
        Self { from, written, text: cut.map_or(text, |(end, _)| &text[..end]).into() }
    }

    pub fn body(&self) -> &str {
        body_of(&self.text)
    }
}
