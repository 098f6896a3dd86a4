//! How a text reached a page, and what that shows of its age.

use std::time::Duration;

use crate::Moment;

/// HTTP dates are whole seconds, and a reply takes a moment to write.
const ROUNDING: Duration = Duration::from_secs(2);
/// A viewer's clock may be hours wrong, so it proves only a greater age than this.
const SURELY_OLD: Duration = Duration::from_hours(24);

/// How a text arrived, which says how soon the next is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Polled {
        every: Duration,
        /// From the request to the reply's last byte.
        took: Duration,
        dates: ReplyDates,
    },
    /// `began` is when its first byte arrived, which on a slow link is well before its last.
    Streamed { began: Moment },
    /// Pasted, dropped, or written into the page's address.
    Pasted,
}

/// The dates that came with a reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplyDates {
    /// Its `Date`, which another origin hides unless it says otherwise.
    pub sent: Option<Moment>,
    /// Its `Last-Modified`.
    pub modified: Option<Moment>,
    /// What the viewer's own clock showed.
    pub received: Moment,
}

impl Delivery {
    /// A poll whose reply came at once, with no dates.
    pub fn polled(every: Duration) -> Self {
        Self::Polled { every, took: Duration::ZERO, dates: ReplyDates::default() }
    }
}

impl ReplyDates {
    /// The age of something that the reply dates `written`, as far as the reply proves one.
    ///
    /// A text that was seen to change is new, whatever the viewer's clock makes of its date.
    pub(super) fn age(&self, written: Option<Moment>, was_seen_to_change: bool) -> Duration {
        let (age, least) = match (written, self.sent) {
            (Some(written), Some(sent)) => (sent.since(written), ROUNDING),
            (Some(written), None) if !was_seen_to_change => {
                (self.received.since(written), SURELY_OLD)
            }
            _ => return Duration::ZERO,
        };
        if age > least { age } else { Duration::ZERO }
    }
}
