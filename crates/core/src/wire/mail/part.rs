//! Walks the parts of a mail, to a bounded depth.
//!
//! `mail_parser` reads each header and undoes each encoding. Its own walk is not used: that builds a tree as deep as
//! the sender likes, which overflows the stack when it is copied or dropped.

use std::borrow::Cow;

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::charsets::map::charset_decoder;
use mail_parser::decoders::html::html_to_text;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::{ContentType, Message, MessageParser, MimeHeaders};

use super::framing;
use crate::limits::MAX_TEXT_BYTES;
use crate::wire::ReadError;

/// Forwarding a mail as an attachment adds two levels.
const MAX_DEPTH: usize = 20;

/// For all of a mail's headers together. Parsing one can take time that grows with the square of its length.
const MAX_HEADER_KIB: usize = 128;

/// An encoded mail inside an encoded mail is decoded twice, so the sum may pass the mail's own size.
const MAX_DECODED_BYTES: usize = 3 * MAX_TEXT_BYTES;

/// A mail, or one part of one.
pub(super) struct Part<'a> {
    /// `None` if it has no fields.
    pub header: Option<Message<'a>>,
    header_len: usize,
    body: &'a [u8],
}

/// What a part's text is to the mail as a whole.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Inline,
    Attached,
    /// Another form of the plain text, which is left out so that nothing is read twice.
    Repeat,
}

/// The text found so far in a mail, and the work that it took.
#[derive(Default)]
struct Found {
    attached: String,
    inline: String,
    header_bytes: usize,
    decoded_bytes: usize,
}

impl<'a> Part<'a> {
    pub fn read(raw: &'a [u8]) -> Result<Self, ReadError> {
        let header_len = framing::header_len(raw);
        check_header_bytes(header_len)?;
        let (header, body) = raw.split_at(header_len);
        Ok(Self { header: MessageParser::default().parse_headers(header), header_len, body })
    }

    /// All of its text. Attachments come first, so that a dump in the body is the later one.
    pub fn text(&self) -> Result<String, ReadError> {
        let mut found = Found::default();
        self.collect(&mut found, 0, Role::Inline)?;
        let mut text = found.attached + &found.inline;
        text.pop(); // The line break that `collect` puts after each text.
        Ok(text)
    }

    fn collect(&self, found: &mut Found, depth: usize, role: Role) -> Result<(), ReadError> {
        if depth > MAX_DEPTH {
            return Err(ReadError::MailTooDeep { limit: MAX_DEPTH });
        }
        found.header_bytes += self.header_len;
        check_header_bytes(found.header_bytes)?;
        let body = self.decoded_body();
        if let Cow::Owned(decoded) = &body {
            found.decoded_bytes += decoded.len();
            if found.decoded_bytes > MAX_DECODED_BYTES {
                return Err(ReadError::TooLarge);
            }
        }
        let role = if self.is_attachment() { Role::Attached } else { role };
        let (kind, subtype) = self.media_type();
        if kind == "message" && matches!(subtype, "rfc822" | "global") {
            return Part::read(&body)?.collect(found, depth + 1, Role::Attached);
        }
        let parts = match self.attribute("boundary") {
            Some(boundary) if kind == "multipart" => framing::split(&body, boundary.as_bytes()),
            _ => Vec::new(),
        };
        if parts.is_empty() && role != Role::Repeat {
            let texts =
                if role == Role::Attached { &mut found.attached } else { &mut found.inline };
            texts.push_str(&self.as_text(&body));
            texts.push('\n');
        }
        let mut has_plain_text = false;
        for raw in parts {
            let part = Part::read(raw)?;
            if subtype == "digest" && part.content_type().is_none() {
                // A digest's parts are mails, unless they say otherwise.
                found.header_bytes += part.header_len;
                Part::read(part.body)?.collect(found, depth + 1, Role::Attached)?;
            } else {
                let is_repeat = subtype == "alternative" && has_plain_text;
                part.collect(found, depth + 1, if is_repeat { Role::Repeat } else { role })?;
            }
            has_plain_text |= part.media_type() == ("text", "plain");
        }
        Ok(())
    }

    /// A body that is not in the encoding that it claims is taken as it is.
    fn decoded_body(&self) -> Cow<'a, [u8]> {
        let encoding = self.header.as_ref().and_then(MimeHeaders::content_transfer_encoding);
        let decoded = match encoding {
            Some(name) if name.eq_ignore_ascii_case("base64") => base64_decode(self.body),
            Some(name) if name.eq_ignore_ascii_case("quoted-printable") => {
                quoted_printable_decode(self.body)
            }
            _ => None,
        };
        decoded.map_or(self.body.into(), Cow::Owned)
    }

    fn as_text<'b>(&self, body: &'b [u8]) -> Cow<'b, str> {
        let text = match self.attribute("charset").and_then(|it| charset_decoder(it.as_bytes())) {
            Some(decode) => decode(body).into(),
            None => String::from_utf8_lossy(body),
        };
        if self.media_type() == ("text", "html") { html_to_text(&text).into() } else { text }
    }

    fn is_attachment(&self) -> bool {
        let disposition = self.header.as_ref().and_then(MimeHeaders::content_disposition);
        disposition.is_some_and(ContentType::is_attachment)
            || self.attribute("name").is_some()
            || !matches!(self.media_type(), ("multipart", _) | ("text", "plain" | "html"))
    }

    fn content_type(&self) -> Option<&ContentType<'_>> {
        self.header.as_ref()?.content_type()
    }

    fn media_type(&self) -> (&str, &str) {
        self.content_type().map_or(("text", "plain"), |it| (it.ctype(), it.subtype().unwrap_or("")))
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.content_type()?.attribute(name)
    }
}

fn check_header_bytes(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_HEADER_KIB << 10 {
        return Err(ReadError::MailHeaderTooLarge { limit_kib: MAX_HEADER_KIB });
    }
    Ok(())
}
