use thiserror::Error;

use crate::TooManyIslands;
use crate::words::excerpt;

/// Why a text was refused. What was on screen stays.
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
    BadCell { slot: String, found: String },
    #[error("{slot}: \"{found}\" is past the limit of 65535 for a count")]
    CountTooLarge { slot: String, found: String },
    #[error("{0} more cells cannot be read")]
    MoreBadCells(usize),
    #[error(
        "the dump is cut short: {group} has {found} of its {expected} slots, so the islands from {first_missing} on have no report. \
         Object mail is cut at 1,000 characters; if this text was not cut, {group}'s counts may be on the wrong islands"
    )]
    CutShort { group: String, found: usize, expected: usize, first_missing: String },
    #[error(
        "{slot}: the text ends on \"{found}\", which may be the start of a longer count, so it is left out"
    )]
    Stump { slot: String, found: String },
    #[error(
        "the dump is cut short: it is missing the section for {0}, whose islands have no report"
    )]
    MissingSections(String),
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
