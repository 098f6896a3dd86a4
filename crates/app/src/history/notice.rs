//! What has to be said beside a history.

use islewatch_core::history::NewerFormat;

use crate::text;

/// Why a history cannot be read or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryError {
    Storage,
    NewerFormat,
    Server,
}

/// Why the view shows less than, or something other than, the address asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryNotice {
    Failed(HistoryError),
    Damaged,
    /// The address was made for a journal that this browser does not have.
    OtherJournal,
    NoSuchSource(usize),
    BadParameter(&'static str),
    InTheFuture,
    TooLong,
    UnknownSubject(String),
    NotRecordedHere,
}

impl From<NewerFormat> for HistoryError {
    fn from(_: NewerFormat) -> Self {
        Self::NewerFormat
    }
}

impl HistoryError {
    pub fn words(self) -> &'static str {
        match self {
            Self::Storage => text!(history_storage_failed),
            Self::NewerFormat => text!(history_newer_format),
            Self::Server => text!(history_server_failed),
        }
    }
}

impl HistoryNotice {
    pub fn words(&self) -> String {
        match self {
            Self::Failed(error) => error.words().into(),
            Self::Damaged => text!(history_damaged).into(),
            Self::OtherJournal => text!(history_other_journal).into(),
            Self::NoSuchSource(number) => text!(history_no_such_source, number),
            Self::BadParameter(name) => text!(history_bad_parameter, name),
            Self::InTheFuture => text!(history_in_the_future).into(),
            Self::TooLong => text!(history_too_long).into(),
            Self::UnknownSubject(name) => text!(history_unknown_subject, name),
            Self::NotRecordedHere => text!(history_not_recorded_here).into(),
        }
    }
}
