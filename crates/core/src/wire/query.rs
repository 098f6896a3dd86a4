//! A relay's request for the dump.

use std::fmt;

use super::{Dump, Header};

pub(super) const KEYWORD: &str = "QUERY ALL";

/// A relay's request for the dump: `QUERY ALL EXT~<uuid>`, or `QUERY ALL~<uuid>` from an older one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub header: Header,
    /// Whether the relay understands mentor counts.
    pub extended: bool,
    /// The key of the object to answer, which is always a UUID.
    pub relay: String,
}

impl Query {
    /// Reads the first request in a text, with the header above it.
    pub fn read(text: &str) -> Option<Self> {
        let mut header = Header::default();
        let line = text.lines().find(|line| !header.take_line(line) && line.contains(KEYWORD))?;
        let mut fields = line.split_once(KEYWORD)?.1.split('~').map(str::trim);
        let extended = match fields.next()? {
            "EXT" => true,
            "" => false,
            _ => return None,
        };
        let relay = fields.next().filter(|key| is_uuid(key))?;
        Some(Self { header, extended, relay: relay.into() })
    }

    /// The dump in the form that this relay understands.
    pub fn answer(&self, dump: &Dump) -> String {
        if self.extended { dump.to_string() } else { dump.without_mentors().to_string() }
    }
}

fn is_uuid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = if self.extended { " EXT" } else { "" };
        write!(f, "{}{KEYWORD}{version}~{}", self.header, self.relay)
    }
}
