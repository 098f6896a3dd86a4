//! Mail as a mail program saves it or a mail server pipes it.
//!
//! Nothing else in this crate calls the mail parser, and [`is_encoded`] does not, so the page can load it on demand.

mod framing;
mod part;

use std::borrow::Cow;

use super::ReadError;
use crate::Moment;
use crate::limits::MAX_TEXT_BYTES;
use crate::salvage::mail_has_field;
use part::Part;

/// One mail, with its quoted-printable or base64 undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mail {
    /// The text of its attachments, and then its own.
    pub body: String,
    pub date: Option<Moment>,
    /// The address in `From`, which tells one relay from another.
    pub sender: Option<String>,
}

impl Mail {
    /// Reads bytes that are meant to be a mail.
    pub fn read(raw: &[u8]) -> Result<Self, ReadError> {
        if raw.len() > MAX_TEXT_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mail = Part::read(raw)?;
        let header = mail.header.as_ref().ok_or(ReadError::NoMail)?;
        let date = header.date().filter(|date| date.is_valid());
        Ok(Self {
            body: mail.text()?,
            date: date.map(|date| Moment::from_millis(date.to_timestamp() * 1000)),
            sender: header.from().and_then(|from| from.first()?.address()).map(String::from),
        })
    }

    /// Reads a text as a mail if it has a mail's fields and a body. Any other text gives `None`.
    pub fn detect(text: &str) -> Result<Option<Self>, ReadError> {
        let is_mail =
            is_encoded(text) || mail_has_field(text, "date:") && mail_has_field(text, "from:");
        if !is_mail {
            return Ok(None);
        }
        let mail = Self::read(text.trim_start_matches('\u{feff}').trim_start().as_bytes())?;
        Ok((!mail.body.is_empty()).then_some(mail))
    }
}

/// Whether a text is a MIME mail, and so needs [`decode`].
pub fn is_encoded(text: &str) -> bool {
    mail_has_field(text, "content-transfer-encoding:") || mail_has_field(text, "content-type:")
}

/// The body of a saved mail, or any other text as it is.
pub fn decode(text: &str) -> Result<Cow<'_, str>, ReadError> {
    let mail = if is_encoded(text) { Mail::detect(text)? } else { None };
    Ok(mail.map_or(text.into(), |mail| mail.body.into()))
}
