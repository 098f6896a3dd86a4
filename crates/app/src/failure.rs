//! Why an address gave no counts.

use std::time::Duration;

use islewatch_core::FeedError;

/// Why a request brought no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// This device has no network.
    Offline,
    /// A page on https asked for an http or ws address.
    MixedContent,
    Unreachable,
    /// It answers, but does not allow this page to read the answer.
    NotAllowed,
    Status {
        status: u16,
        retry_after: Option<Duration>,
    },
    TimedOut,
    Closed,
    Silent,
    TooLarge,
    /// It is a stream, where a file was wanted.
    NotAFile,
}

/// Why a source's last attempt changed no number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SourceProblem {
    Failed(Failure),
    Refused(FeedError),
}

impl Failure {
    /// Whether the trouble is likely the network's, and so not particular to one address.
    pub(crate) fn is_outage(&self) -> bool {
        matches!(self, Self::Offline | Self::Unreachable | Self::Status { status: 502..=504, .. })
    }
}
