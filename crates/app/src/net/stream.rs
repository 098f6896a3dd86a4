//! A stream that this tab holds open.

use islewatch_core::Moment;
use islewatch_core::wire::EventStream;

use crate::Failure;
use crate::{Reply, RequestId};

/// An open event stream or WebSocket, and what is known of other tabs that hold the same one.
#[derive(Debug)]
pub(super) struct Stream {
    pub request: RequestId,
    pub opened_at: Moment,
    /// When a message, or part of one, last arrived.
    pub progressed_at: Moment,
    pub has_spoken: bool,
    pub seniority: f64,
    /// Whether the other tabs have been told that this one holds it.
    pub is_announced: bool,
    /// Whether a tab that has held it for longer has been heard.
    pub has_older_holder: bool,
    /// The last message from another tab, if this one could not take it.
    pub missed: Option<String>,
    parser: EventStream,
    /// When the event that is arriving began to.
    event_began: Option<Moment>,
}

impl Stream {
    pub fn new(request: RequestId, seniority: f64, now: Moment) -> Self {
        Self {
            request,
            opened_at: now,
            progressed_at: now,
            has_spoken: false,
            seniority,
            is_announced: false,
            has_older_holder: false,
            missed: None,
            parser: EventStream::default(),
            event_began: None,
        }
    }

    /// The messages that a reply completes, each with the moment at which it began to arrive.
    pub fn read(&mut self, reply: Reply, now: Moment) -> Result<Vec<(String, Moment)>, Failure> {
        let texts = match reply {
            Reply::Bytes(bytes) => self.parser.push(&bytes).ok_or(Failure::TooLarge)?,
            Reply::Message(text) => vec![text],
            Reply::Failed(failure) => return Err(failure),
            Reply::Body { .. } | Reply::StreamOpened => Vec::new(),
        };
        let dated = |text| (text, self.event_began.take().unwrap_or(now));
        let messages: Vec<_> = texts.into_iter().map(dated).collect();
        self.event_began = self.parser.is_in_an_event().then(|| self.event_began.unwrap_or(now));
        if !messages.is_empty() || self.event_began.is_some() {
            self.progressed_at = now;
        }
        Ok(messages)
    }
}
