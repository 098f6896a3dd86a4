//! Every tab opens its own stream, and then all but the earliest hang up and listen to that one.
//!
//! Web Locks would be neater, but need https.

use std::time::Duration;

use islewatch_core::{Delivery, FeedError, Moment, Source};

use super::{Connection, State};
use crate::effect::Outbox;
use crate::net::Intake;
use crate::net::stream::Stream;
use crate::{Effect, TabMessage, TabWord};

/// A stream that has said nothing for this long speaks only on a change, and may be shared.
const NO_GREETING: Duration = Duration::from_secs(10);
/// How long a holder may be silent before it is asked for, and how long it has to answer.
const HOLDER_CHECK: Duration = Duration::from_secs(2);

impl State {
    fn following(now: Moment) -> Self {
        Self::Following { check_at: now + HOLDER_CHECK, has_asked: false }
    }
}

impl Connection {
    pub fn take_from_tab(&mut self, message: &TabMessage, intake: &mut Intake) {
        if message.url != self.url {
            return;
        }
        let now = intake.now;
        let streamed = Delivery::Streamed { began: now };
        match (&mut self.state, &message.word) {
            (State::Following { .. }, TabWord::Said(text)) => {
                self.state = State::following(now);
                let outcome = self.receive(text, streamed, intake);
                self.goes_on_after(outcome, intake);
            }
            (State::Following { .. }, TabWord::Holding { .. }) => {
                self.state = State::following(now);
            }
            // It may not be the one that this tab follows, so the others get a moment to say so.
            (State::Following { .. }, TabWord::Leaving) => {
                self.state = State::Following { check_at: now + HOLDER_CHECK / 4, has_asked: true };
                self.tell_tabs(TabWord::Anyone, intake.outbox);
            }
            (State::Streaming(stream), TabWord::Said(text)) => {
                // Changes mean nothing until this tab has the snapshot that they follow.
                let outcome =
                    stream.has_spoken.then(|| intake.receive(self.source, text, streamed));
                let is_in_step = matches!(outcome, Some(Ok(()) | Err(FeedError::Outdated)));
                stream.missed = (!is_in_step).then(|| text.clone());
                self.share(intake);
            }
            (State::Streaming(stream), TabWord::Holding { seniority })
                if *seniority < stream.seniority =>
            {
                stream.has_older_holder = true;
                self.share(intake);
            }
            (State::Streaming(stream), TabWord::Holding { .. } | TabWord::Anyone)
                if stream.is_announced =>
            {
                let seniority = stream.seniority;
                self.tell_tabs(TabWord::Holding { seniority }, intake.outbox);
            }
            (State::Streaming(stream), TabWord::Leaving) => stream.has_older_holder = false,
            _ => {}
        }
    }

    /// From when a stream that is not yet announced can be offered to other tabs, or given up for theirs.
    pub(super) fn shared_from(&self, stream: &Stream, source: &Source) -> Moment {
        match stream.has_spoken {
            _ if stream.is_announced => Moment::NEVER,
            true => stream.opened_at,
            false if self.is_server(source) => Moment::NEVER,
            false => stream.progressed_at + NO_GREETING,
        }
    }

    /// Offers the stream to other tabs, or hangs up if nothing is lost by listening to one of them.
    pub(super) fn share(&mut self, intake: &mut Intake) {
        let State::Streaming(stream) = &self.state else { return };
        let is_due = self.shared_from(stream, intake.source(self.source)) <= intake.now;
        let State::Streaming(stream) = &mut self.state else { return };
        if (is_due || stream.is_announced) && stream.has_older_holder && stream.missed.is_none() {
            intake.outbox.cancel(stream.request);
            self.state = State::following(intake.now);
        } else if is_due {
            stream.is_announced = true;
            let seniority = stream.seniority;
            self.tell_tabs(TabWord::Holding { seniority }, intake.outbox);
        }
    }

    /// Checks that the holder is still there and still hears its server. If not, this tab asks itself.
    pub(super) fn check_holder(&mut self, intake: &mut Intake) {
        let State::Following { check_at, has_asked } = self.state else { return };
        let source = intake.source(self.source);
        let has_gone_stale = source.sends_snapshots() && source.live_until() <= intake.now;
        let is_due = check_at <= intake.now;
        if has_gone_stale || is_due && has_asked {
            self.ask(intake);
        } else if is_due {
            self.state = State::Following { check_at: intake.now + HOLDER_CHECK, has_asked: true };
            self.tell_tabs(TabWord::Anyone, intake.outbox);
        }
    }

    pub(super) fn tell_tabs(&self, word: TabWord, outbox: &mut Outbox) {
        outbox.push(Effect::TellTabs(TabMessage { url: self.url.clone(), word }));
    }
}
