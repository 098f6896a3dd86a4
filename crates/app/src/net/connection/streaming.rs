//! A connection that has turned out to be a stream.

use std::time::Duration;

use islewatch_core::{Delivery, FeedError, Moment, Publisher, Source};

use super::{Connection, State};
use crate::failure::SourceProblem;
use crate::net::Intake;
use crate::net::stream::Stream;
use crate::{Reply, TabWord};

/// A stream that lasted this long was a success, whatever ended it.
const STEADY: Duration = Duration::from_secs(10);
/// How late a server's first event, or its heartbeat, may be before it is polled instead.
const HELD_BACK: Duration = Duration::from_secs(3);
/// Two and a half heartbeats.
const SERVER_SILENCE: Duration = Duration::from_secs(25);

impl Connection {
    pub(super) fn take_from_stream(&mut self, reply: Reply, intake: &mut Intake) {
        let State::Streaming(stream) = &mut self.state else { return };
        let messages = match stream.read(reply, intake.now) {
            Ok(messages) => messages,
            Err(failure) => return self.fail(SourceProblem::Failed(failure), intake),
        };
        for (text, began) in messages {
            let outcome = self.receive(&text, Delivery::Streamed { began }, intake);
            if outcome.is_ok() {
                self.fallback.iter_mut().for_each(|fallback| fallback.stop(intake.outbox));
            }
            if !self.goes_on_after(outcome, intake) {
                return;
            }
            if let State::Streaming(stream) = &mut self.state {
                stream.has_spoken = true;
                stream.missed.take_if(|missed| *missed == text);
            }
            self.tell_tabs(TabWord::Said(text), intake.outbox);
        }
        self.share(intake);
    }

    /// Deals with what became of a stream's message, and says whether the stream is still of use.
    pub(super) fn goes_on_after(
        &mut self,
        outcome: Result<(), FeedError>,
        intake: &mut Intake,
    ) -> bool {
        match outcome {
            Ok(()) | Err(FeedError::Outdated) => true,
            Err(error @ (FeedError::OutOfStep | FeedError::FellBehind)) => {
                // Only a new stream starts with a full snapshot, so this one must be heard first-hand.
                self.is_server = true;
                self.fail(SourceProblem::Refused(error), intake);
                false
            }
            Err(error) => {
                self.problem = Some(SourceProblem::Refused(error));
                true
            }
        }
    }

    pub(super) fn forgive_earlier_failures(&mut self, now: Moment) {
        let was_steady = match &self.state {
            State::Streaming(stream) => now.since(stream.opened_at) > STEADY,
            State::Following { .. } => true,
            State::Waiting { .. } | State::Asking { .. } => false,
        };
        if was_steady {
            self.backoff.reset();
        }
    }

    /// Whether its stream has a heartbeat, and starts with a snapshot that the rest builds on.
    pub(super) fn is_server(&self, source: &Source) -> bool {
        self.is_server || source.sends_snapshots()
    }

    /// When to give up on a silent stream.
    pub(super) fn dead_at(&self, stream: &Stream, source: &Source) -> Moment {
        let timeout =
            if self.is_server(source) { SERVER_SILENCE } else { source.silence_timeout() };
        stream.progressed_at + timeout
    }

    pub(super) fn next_fallback_poll(&self, source: &Source) -> Moment {
        let overdue_at = match &self.state {
            State::Asking { since, .. } => *since + HELD_BACK,
            State::Streaming(stream) if !stream.has_spoken => stream.progressed_at + HELD_BACK,
            State::Streaming(stream) if self.is_server(source) => {
                stream.progressed_at + Publisher::HEARTBEAT + HELD_BACK
            }
            _ => Moment::NEVER,
        };
        self.fallback.as_ref().map_or(Moment::NEVER, |fallback| fallback.next_poll(overdue_at))
    }
}
