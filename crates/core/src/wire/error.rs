//! What can be wrong with a message. Every field is data, so that a view can word it in any language.

use std::fmt;

use thiserror::Error;

use crate::TooManyIslands;
use crate::words::excerpt;

/// Why a text was refused. Where a variant quotes the text, it holds only its start.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ReadError {
    #[error("the text is larger than the limit of 4 MiB")]
    TooLarge,
    #[error("there are more than the limit of 50,000 islands")]
    TooManyIslands,
    #[error("the text has more than the limit of 250,000 lines")]
    TooManyLines,
    #[error("no dump found: the text is empty")]
    Empty,
    #[error(
        "no dump found: expected counts like \"0, 9~1, 0!0~0, …\", found a web page that starts \"{0}\""
    )]
    WebPage(String),
    #[error(
        "no dump found: this is an Islewatch server's web page, whose feed is the same address followed by \"events\""
    )]
    ServersPage,
    #[error("no dump found: expected counts like \"0, 9~1, 0!0~0, …\", found \"{0}\"")]
    NoDump(String),
    #[error(
        "found one section of {slots} slots where a dump has {expected}, joined by \"!\", so its islands are unknown. \
         If the collector is split, list each part as a source, in order"
    )]
    OneSection { slots: usize, expected: usize },
    #[error("expected a report like NOTIFY~HI 217~10~0 with counts up to 65535, found \"{0}\"")]
    BadReport(String),
    #[error("the JSON snapshot cannot be read: {0}")]
    BadSnapshot(String),
    #[error("expected a mail, found a text with no header")]
    NoMail,
    #[error("the mail's parts are nested deeper than the limit of {limit}")]
    MailTooDeep { limit: usize },
    #[error("the mail's headers are larger than the limit of {limit_kib} KiB")]
    MailHeaderTooLarge { limit_kib: usize },
}

impl ReadError {
    /// The refusal of a text that holds no counts.
    pub fn no_dump(text: &str) -> Self {
        match excerpt(text) {
            start if start.is_empty() => Self::Empty,
            _ if text.contains("<meta name=\"islewatch-source\"") => Self::ServersPage,
            start if start.starts_with('<') => Self::WebPage(start),
            start => Self::NoDump(start),
        }
    }
}

impl From<TooManyIslands> for ReadError {
    fn from(_: TooManyIslands) -> Self {
        Self::TooManyIslands
    }
}

/// What is wrong with a dump that could still be read.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Notice {
    #[error("{slot}: expected a count like 23~2, found \"{found}\"")]
    BadCell { slot: SlotName, found: String },
    #[error("{slot}: \"{found}\" is past the limit of 65535 for a count")]
    CountTooLarge { slot: SlotName, found: String },
    #[error("{0} more cells cannot be read")]
    MoreBadCells(usize),
    #[error(
        "the dump is cut short: {group} has {found} of its {expected} slots, so the islands from {first_missing} on have no report. \
         Object mail is cut at 1,000 characters; if this text was not cut, {group}'s counts may be on the wrong islands"
    )]
    CutShort { group: String, found: usize, expected: usize, first_missing: SlotName },
    #[error(
        "{slot}: the text ends on \"{found}\", which may be the start of a longer count, so it is left out"
    )]
    Stump { slot: SlotName, found: String },
    #[error(
        "the dump is cut short: it is missing the section for {}, whose islands have no report",
        listed(groups, *more)
    )]
    MissingSections { groups: Vec<String>, more: usize },
    #[error(
        "{group} has {found} slots where the layout has {expected}, so its counts may be on the wrong islands"
    )]
    WrongLength { group: String, found: usize, expected: usize },
    #[error(
        "the dump has {found} sections where the layout has {expected}, so the last are not shown and counts may be on the wrong islands"
    )]
    SurplusSections { found: usize, expected: usize },
    #[error("{0}")]
    FromServer(String),
}

fn listed(names: &[String], more: usize) -> String {
    let names = names.join(", ");
    if more == 0 { names } else { format!("{names} and {more} more") }
}

/// The slot that a notice is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotName {
    pub group: String,
    /// Its position in the group's section, from 1.
    pub number: usize,
    /// The island that the layout puts there, unless the slot is spare or surplus.
    pub island: Option<String>,
}

/// `HI slot 17 (HIP)`.
impl fmt::Display for SlotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} slot {}", self.group, self.number)?;
        self.island.as_ref().map_or(Ok(()), |island| write!(f, " ({island})"))
    }
}
