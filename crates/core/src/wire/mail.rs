//! Mail as a mail program saves it or a mail server pipes it.

use std::borrow::Cow;

use mail_parser::{Message, MessageParser};

use crate::Moment;

/// One mail, with its quoted-printable or base64 undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mail {
    pub body: String,
    pub date: Option<Moment>,
    /// The address in `From`, which tells one relay from another.
    pub sender: Option<String>,
}

impl Mail {
    /// The mail that a text is, if it has a mail's fields and a body.
    pub fn of_text(text: &str) -> Option<Self> {
        let is_mail = is_encoded(text) || has_field(text, "date:") && has_field(text, "from:");
        is_mail
            .then(|| Self::parse(text.trim_start().as_bytes()))?
            .filter(|mail| !mail.body.is_empty())
    }

    pub fn parse(raw: &[u8]) -> Option<Self> {
        let message = MessageParser::default().parse(raw)?;

        let date = message.date().filter(|date| date.is_valid());
        Some(Self {
            body: text_of(&message),
            sender: message.from().and_then(|from| from.first()?.address()).map(String::from),
            date: date.map(|it| Moment::from_millis(it.to_timestamp() * 1000)),
        })
    }
}

/// Attachments come first, so that a dump in the body is the later one.
fn text_of(message: &Message) -> String {
    let attached = message.attachments().map(|part| match part.message() {
        Some(forwarded) => text_of(forwarded).into(),
        None => String::from_utf8_lossy(part.contents()),
    });
    let bodies = (0..message.text_body_count()).filter_map(|part| message.body_text(part));
    attached.chain(bodies).collect::<Vec<_>>().join("\n")
}

/// Whether a text needs [`unwrap`], whose code the live board does not carry.
pub fn is_encoded(text: &str) -> bool {
    has_field(text, "content-transfer-encoding:")
}

fn has_field(text: &str, name: &str) -> bool {
    text.lines().any(|line| line.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name)))
}

/// The body of a saved mail, or any other text as it is.
pub fn unwrap(text: &str) -> Cow<'_, str> {
    let mail = is_encoded(text).then(|| Mail::of_text(text)).flatten();
    mail.map_or(text.into(), |mail| mail.body.into())
}
