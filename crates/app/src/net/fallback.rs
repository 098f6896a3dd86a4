//! Polls a server's snapshot while a proxy holds its event stream back.

use std::time::Duration;

use islewatch_core::wire::Snapshot;
use islewatch_core::{Delivery, Moment};

use super::Intake;
use crate::effect::Outbox;
use crate::{Failure, Reply, RequestId};

/// The snapshot that stands beside an Islewatch server's `/events`.
#[derive(Debug)]
pub(super) struct Fallback {
    url: String,
    request: Option<RequestId>,
    asked_at: Moment,
    next_poll: Moment,
    /// Whether its last poll brought the counts.
    pub is_working: bool,
}

impl Fallback {
    /// `None` unless the address could be a server's event stream.
    pub fn beside(stream_url: &str) -> Option<Self> {
        let (path, query) = stream_url.split_at(stream_url.find('?').unwrap_or(stream_url.len()));
        let url = format!("{}/api/snapshot{query}", path.strip_suffix("/events")?);
        let never = Moment::default();
        Some(Self { url, request: None, asked_at: never, next_poll: never, is_working: false })
    }

    /// When to poll, given when the stream is or was first overdue.
    pub fn next_poll(&self, stream_is_overdue_at: Moment) -> Moment {
        match self.request {
            Some(_) => Moment::NEVER,
            None if self.is_working => self.next_poll,
            None => self.next_poll.max(stream_is_overdue_at),
        }
    }

    pub fn poll(&mut self, every: Duration, now: Moment, outbox: &mut Outbox) {
        self.request = Some(outbox.request(&self.url, now));
        (self.asked_at, self.next_poll) = (now, now + every);
    }

    pub fn has_sent(&self, request: RequestId) -> bool {
        self.request == Some(request)
    }

    /// Takes a reply. Returns false if it shows that there is no snapshot at this address.
    pub fn take(
        &mut self,
        source: usize,
        every: Duration,
        reply: Reply,
        intake: &mut Intake,
    ) -> bool {
        self.stop(intake.outbox);
        match reply {
            Reply::Body { text, dates } if Snapshot::is_one(&text) => {
                let took = intake.now.since(self.asked_at);
                self.is_working =
                    intake.receive(source, &text, Delivery::Polled { every, took, dates }).is_ok();
                true
            }
            Reply::Failed(Failure::Status { status: 404, .. } | Failure::NotAllowed) => false,
            Reply::Failed(_) => true,
            _ => false,
        }
    }

    pub fn stop(&mut self, outbox: &mut Outbox) {
        self.is_working = false;
        if let Some(request) = self.request.take() {
            outbox.cancel(request);
        }
    }
}
