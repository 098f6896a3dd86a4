//! Keeps one source going: polls it or listens to it, and retries for ever.

mod sharing;
mod streaming;

use std::time::Duration;

use islewatch_core::{Backoff, Delivery, FeedError, Moment, Source};

use super::Intake;
use super::fallback::Fallback;
use super::stream::Stream;
use crate::effect::Outbox;
use crate::failure::{Failure, SourceProblem};
use crate::{Reply, RequestId, TabWord};

/// How much of a source's last text is kept for the Sources view.
const LAST_TEXT_CHARS: usize = 4000;

/// One source's requests, and what became of the last.
#[derive(Debug)]
pub(crate) struct Connection {
    /// Its place in the feed.
    source: usize,
    url: String,
    every: Duration,
    state: State,
    backoff: Backoff,
    fallback: Option<Fallback>,
    /// Whether it is known to be an Islewatch server, before it has said so.
    is_server: bool,
    pub problem: Option<SourceProblem>,
    pub last_text: String,
}

#[derive(Debug)]
enum State {
    Waiting {
        until: Moment,
    },
    Asking {
        request: RequestId,
        since: Moment,
    },
    Streaming(Box<Stream>),
    /// Another tab holds the stream, and passes it on.
    Following {
        check_at: Moment,
        has_asked: bool,
    },
}

impl Connection {
    /// It asks at its first [`Self::wake`].
    pub fn new(source: usize, url: &str, every: Duration, is_server: bool) -> Self {
        Self {
            source,
            url: url.into(),
            every,
            state: State::Waiting { until: Moment::default() },
            backoff: Backoff::BROWSER,
            fallback: Fallback::beside(url),
            is_server,
            problem: None,
            last_text: String::new(),
        }
    }

    /// As much of a text as is kept.
    pub fn start_of(text: &str) -> String {
        text.chars().take(LAST_TEXT_CHARS).collect()
    }

    /// When there is next something to do, if nothing arrives first.
    pub fn next_wake(&self, source: &Source) -> Moment {
        let own = match &self.state {
            State::Waiting { until } => *until,
            State::Asking { .. } => Moment::NEVER,
            State::Streaming(stream) => {
                self.dead_at(stream, source).min(self.shared_from(stream, source))
            }
            State::Following { check_at, .. } => *check_at,
        };
        own.min(self.next_fallback_poll(source))
    }

    /// Does whatever is due.
    pub fn wake(&mut self, intake: &mut Intake) {
        let now = intake.now;
        match &self.state {
            State::Waiting { until } if *until <= now => self.ask(intake),
            State::Streaming(stream) if self.dead_at(stream, intake.source(self.source)) <= now => {
                self.fail(SourceProblem::Failed(Failure::Silent), intake);
            }
            State::Streaming(_) => self.share(intake),
            State::Following { .. } => self.check_holder(intake),
            State::Waiting { .. } | State::Asking { .. } => {}
        }
        if self.next_fallback_poll(intake.source(self.source)) <= now
            && let Some(fallback) = &mut self.fallback
        {
            fallback.poll(self.every, now, intake.outbox);
        }
    }

    /// Asks again at once, as after sleep or a return of the network.
    pub fn restart(&mut self, intake: &mut Intake) {
        self.backoff.reset();
        self.ask(intake);
    }

    /// Ends every request. It asks again if it is woken after `until`.
    pub fn close(&mut self, until: Moment, outbox: &mut Outbox) {
        self.hang_up(until, outbox);
        self.fallback.iter_mut().for_each(|fallback| fallback.stop(outbox));
    }

    pub fn has_sent(&self, request: RequestId) -> bool {
        let own = match &self.state {
            State::Asking { request, .. } => Some(*request),
            State::Streaming(stream) => Some(stream.request),
            State::Waiting { .. } | State::Following { .. } => None,
        };
        own == Some(request) || self.fallback.as_ref().is_some_and(|it| it.has_sent(request))
    }

    /// Takes a reply to a request that it [has sent](Self::has_sent).
    pub fn take_reply(&mut self, request: RequestId, reply: Reply, intake: &mut Intake) {
        if let Some(fallback) = self.fallback.as_mut().filter(|it| it.has_sent(request)) {
            if !fallback.take(self.source, self.every, reply, intake) {
                self.fallback = None;
            }
            return;
        }
        match (&self.state, reply) {
            (&State::Asking { since, .. }, Reply::Body { text, dates }) => {
                self.state = State::Waiting { until: since + self.every };
                let (every, took) = (self.every, intake.now.since(since));
                match self.receive(&text, Delivery::Polled { every, took, dates }, intake) {
                    Ok(()) | Err(FeedError::Outdated) => self.backoff.reset(),
                    Err(error) => self.fail(SourceProblem::Refused(error), intake),
                }
            }
            (&State::Asking { since, .. }, Reply::StreamOpened) => {
                intake.feed.source_mut(self.source).stream_opened(since);
                self.state =
                    State::Streaming(Stream::new(request, intake.seniority, intake.now).into());
            }
            (State::Asking { .. }, Reply::Failed(failure)) => {
                self.fail(SourceProblem::Failed(failure), intake);
            }
            (_, reply) => self.take_from_stream(reply, intake),
        }
    }

    fn ask(&mut self, intake: &mut Intake) {
        self.hang_up(intake.now, intake.outbox);
        let request = intake.outbox.request(&self.url, intake.now);
        self.state = State::Asking { request, since: intake.now };
    }

    fn receive(
        &mut self,
        text: &str,
        delivery: Delivery,
        intake: &mut Intake,
    ) -> Result<(), FeedError> {
        self.last_text = Self::start_of(text);
        let outcome = intake.receive(self.source, text, delivery);
        if outcome.is_ok() {
            self.problem = None;
        }
        outcome
    }

    /// Gives up on this attempt, and tries again after a while.
    fn fail(&mut self, problem: SourceProblem, intake: &mut Intake) {
        self.forgive_earlier_failures(intake.now);
        let retry_after = match &problem {
            SourceProblem::Failed(Failure::Status { retry_after, .. }) => *retry_after,
            _ => None,
        };
        let wait = self.backoff.fail(retry_after, intake.outbox.jitter());
        self.hang_up(intake.now + wait, intake.outbox);
        // While the fallback brings the counts, the stream's trouble is not the user's.
        if !self.fallback.as_ref().is_some_and(|fallback| fallback.is_working) {
            intake.fail(self.source);
        }
        self.problem = Some(problem);
    }

    fn hang_up(&mut self, until: Moment, outbox: &mut Outbox) {
        match std::mem::replace(&mut self.state, State::Waiting { until }) {
            State::Asking { request, .. } => outbox.cancel(request),
            State::Streaming(stream) => {
                outbox.cancel(stream.request);
                if stream.is_announced {
                    self.tell_tabs(TabWord::Leaving, outbox);
                }
            }
            State::Waiting { .. } | State::Following { .. } => {}
        }
    }
}
