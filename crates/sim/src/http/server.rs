//! The server of the HTTP network.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Collector, Layout, Moment};

use crate::world::collect;

/// Requests are refused while more work than this is waiting.
pub const LONGEST_BACKLOG: Duration = Duration::from_secs(6);
/// A registration is slow, because the server calls the URL back to check it.
const REGISTRATION_WORK: Duration = Duration::from_secs(2);
const REPORT_WORK: Duration = Duration::from_millis(40);
/// The server is sized for this many sensors, and faster in proportion for more.
const SIZED_FOR: u32 = 70;
const RETRY_AFTER: Duration = Duration::from_secs(30);
/// Past this many refusals in a row it has no time even to say when to come back.
const POLITE_REFUSALS: u32 = 4;

/// A web server of limited capacity around core's collector.
pub struct Server {
    pub online: bool,
    /// Every registration request that reached it, refused or not.
    pub registration_requests: u64,
    pub refused: u64,
    pub(crate) collector: Collector,
    sensors: u32,
    busy_until: Moment,
    refused_in_a_row: u32,
}

/// What a sensor asks of the simulated server.
pub(super) enum Request {
    Register,
    Report(Arc<str>),
}

/// How the simulated server answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Response {
    Ok,
    TooManyRequests { retry_after: Duration },
    Unavailable,
}

impl Server {
    pub(super) fn new(layout: &Arc<Layout>, sensors: usize) -> Self {
        Self {
            online: true,
            registration_requests: 0,
            refused: 0,
            collector: Collector::new(Arc::clone(layout)),
            sensors: sensors as u32,
            busy_until: Moment::default(),
            refused_in_a_row: 0,
        }
    }

    /// The work that is waiting.
    pub fn backlog(&self, now: Moment) -> Duration {
        self.busy_until.since(now)
    }

    /// Forgets the counts. It keeps the URLs, because no object would register again by itself.
    pub(super) fn reset(&mut self) {
        self.collector = Collector::new(Arc::clone(self.collector.layout()));
    }

    /// Returns the response, and when it is ready.
    pub(super) fn handle(&mut self, request: &Request, now: Moment) -> (Response, Moment) {
        self.registration_requests += u64::from(matches!(request, Request::Register));
        if !self.online || self.backlog(now) > LONGEST_BACKLOG {
            self.refused += 1;
            self.refused_in_a_row += 1;
            let polite = self.online && self.refused_in_a_row <= POLITE_REFUSALS;
            return (
                if polite {
                    Response::TooManyRequests { retry_after: RETRY_AFTER }
                } else {
                    Response::Unavailable
                },
                now,
            );
        }
        let work = match request {
            Request::Register => REGISTRATION_WORK,
            Request::Report(text) => {
                collect(&mut self.collector, text, now);
                REPORT_WORK
            }
        };
        self.refused_in_a_row = 0;
        self.busy_until = self.busy_until.max(now) + work * SIZED_FOR / self.sensors.max(SIZED_FOR);
        (Response::Ok, self.busy_until)
    }
}

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ok => f.write_str("200 OK"),
            Self::TooManyRequests { retry_after } => {
                write!(f, "429 Too Many Requests\nRetry-After: {0}\n\n{0}", retry_after.as_secs())
            }
            Self::Unavailable => f.write_str("503 Service Unavailable"),
        }
    }
}
