//! Tries an address before it is relied on, so that a mistyped one costs nothing.

use std::time::Duration;

use islewatch_core::wire::EventStream;
use islewatch_core::{Layout, Moment};

use super::App;
use crate::layouts::LayoutProblem;
use crate::net::{with_scheme, without_fragment};
use crate::text::Worded;
use crate::{Failure, Reply, RequestId, text};

/// How long a trial waits for a stream's first message.
const FIRST_MESSAGE: Duration = Duration::from_secs(10);

/// One request for an address that the user has typed.
#[derive(Debug)]
pub(super) struct Trial {
    pub url: String,
    pub is_for_layout: bool,
    pub outcome: TrialOutcome,
    request: RequestId,
    events: EventStream,
    gives_up_at: Moment,
}

/// What a trial has found.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum TrialOutcome {
    Running,
    Text(String),
    SilentStream,
    Failed(Failure),
}

impl App {
    pub(super) fn try_source(&mut self, typed: &str) {
        self.start_trial(typed, false);
    }

    pub(super) fn try_layout(&mut self, typed: &str) {
        self.start_trial(typed, true);
    }

    pub(super) fn wake_trial(&mut self) {
        if self.feedback.trial.as_ref().is_some_and(|trial| trial.gives_up_at <= self.now) {
            self.end_trial(TrialOutcome::SilentStream);
        }
    }

    pub(super) fn take_trial_reply(&mut self, request: RequestId, reply: Reply) {
        let Some(trial) = self.feedback.trial.as_mut().filter(|it| it.request == request) else {
            // Nobody wants it any more.
            return self.outbox.cancel(request);
        };
        if trial.is_for_layout {
            let url = trial.url.clone();
            self.end_trial(TrialOutcome::Running);
            self.feedback.trial = None;
            return self.adopt_tried_layout(&url, reply);
        }
        let outcome = match reply {
            Reply::StreamOpened => return trial.gives_up_at = self.now + FIRST_MESSAGE,
            Reply::Bytes(bytes) => {
                match trial.events.push(&bytes).map(|it| it.into_iter().next()) {
                    Some(Some(text)) => TrialOutcome::Text(text),
                    Some(None) => return,
                    None => TrialOutcome::Failed(Failure::TooLarge),
                }
            }
            Reply::Body { text, .. } | Reply::Message(text) => TrialOutcome::Text(text),
            Reply::Failed(failure) => TrialOutcome::Failed(failure),
        };
        if let TrialOutcome::Text(text) = &outcome {
            // The Sources view may need the decoder to say what it is.
            self.mailroom.open(text, &mut self.outbox);
        }
        self.end_trial(outcome);
    }

    fn start_trial(&mut self, typed: &str, is_for_layout: bool) {
        self.end_trial(TrialOutcome::Running);
        let url = with_scheme(typed, &self.host.page_url);
        self.feedback.trial = Some(Trial {
            request: self.outbox.request(without_fragment(&(self.host.resolve)(&url)), self.now),
            url,
            is_for_layout,
            outcome: TrialOutcome::Running,
            events: EventStream::default(),
            gives_up_at: Moment::NEVER,
        });
    }

    fn end_trial(&mut self, outcome: TrialOutcome) {
        if let Some(trial) = &mut self.feedback.trial {
            self.outbox.cancel(trial.request);
            (trial.outcome, trial.gives_up_at) = (outcome, Moment::NEVER);
        }
    }

    fn adopt_tried_layout(&mut self, url: &str, reply: Reply) {
        let csv = reply.into_file().map_err(LayoutProblem::Failed);
        match csv.and_then(|csv| Layout::from_csv(&csv).map_err(LayoutProblem::Invalid)) {
            Ok(_) => self.adopt_layout(Some(url)),
            Err(problem) => {
                self.feedback.refusal = Some(text!(problem_layout_url, url, why = problem.words()));
            }
        }
    }
}
