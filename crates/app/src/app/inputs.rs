//! What the app does with each input.

use std::time::Duration;

use super::App;
use crate::net::Connection;
use crate::storage::Item;
use crate::{Effect, Failure, Input, Reply, RequestId, Settings, Supply};

/// A longer gap between ticks means that the machine slept. Hidden tabs tick only once a minute.
const SLEPT: Duration = Duration::from_secs(5);
const SLEPT_WHILE_HIDDEN: Duration = Duration::from_secs(70);
/// A page that is still running this long after it was to leave has come back.
const LEFT: Duration = Duration::from_millis(500);

impl App {
    pub(super) fn take_input(&mut self, input: Input) {
        match input {
            // These are frequent, and say for themselves whether the page has changed.
            Input::Tick { is_hidden } => return self.tick(is_hidden),
            Input::FromTab(message) => {
                return self.for_each_connection(&|it, intake| it.take_from_tab(&message, intake));
            }
            Input::Command(command) => return self.handle_command(command),
            Input::Demo(event) => return self.take_from_demo(event),
            Input::DemoRestarted if self.running.supply == Supply::Demo => self.start(Supply::Demo),
            Input::DemoRestarted => {}
            Input::DemoPaused(is_paused) => self.running.is_paused = is_paused,
            Input::Online => self.for_each_connection(&Connection::restart),
            Input::Leaving => {
                self.remember_sources();
                self.for_each_connection(&|it, intake| it.close(intake.now + LEFT, intake.outbox));
            }
            Input::Address { address, mark } => self.arrive_at(&address, mark),
            Input::Reply { request, reply } => self.take_reply(request, reply),
            Input::Stored { key, value } => self.note_stored(key, value),
            Input::StorageRefused { key } => self.storage.note_refusal(key),
            Input::MailDecoderLoaded(decoder) => {
                self.mailroom.decoder = Some(decoder);
                self.for_each_connection(&Connection::restart);
                self.read_fragment(false);
                self.read_paste();
            }
            Input::Permission(permission) => self.permission = permission,
            Input::Notified(is_shown) => {
                self.feedback.sample_alert.iter_mut().for_each(|it| *it = Some(is_shown));
            }
            Input::Copied(is_copied) => {
                self.feedback.copy.iter_mut().for_each(|(_, it)| *it = Some(is_copied));
            }
        }
        self.page = None;
    }

    pub(super) fn fail_overdue_requests(&mut self) {
        while let Some(request) = self.outbox.cancel_overdue(self.now) {
            self.take_reply(request, Reply::Failed(Failure::TimedOut));
            self.page = None;
        }
    }

    fn tick(&mut self, is_hidden: bool) {
        let (then, was_hidden) = std::mem::replace(&mut self.last_tick, (self.now, is_hidden));
        if self.now.since(then) > if was_hidden { SLEPT_WHILE_HIDDEN } else { SLEPT } {
            self.for_each_connection(&Connection::restart);
            self.layouts.check_soon();
        }
        self.remember_sources_now_and_then(is_hidden != was_hidden);
        // A panel shows seconds, and a kiosk turns its pages.
        let turns = |at| self.kiosk_turns(at);
        if self.route().island.is_some() || turns(then) != turns(self.now) {
            self.page = None;
        }
    }

    fn take_reply(&mut self, request: RequestId, reply: Reply) {
        self.outbox.note_reply(request);
        let source = self.running.connections.iter().position(|it| it.has_sent(request));
        if let Some(source) = source {
            let had_failed = self.running.feed.sources()[source].has_failed();
            self.with_connection(source, |it, intake| it.take_reply(request, reply, intake));
            self.check_the_layout_if_in_doubt(source, had_failed);
        } else if self.layouts.has_sent(request) {
            self.layouts.take_reply(reply, self.now, &mut self.storage, &mut self.outbox);
            self.reconcile();
        } else if let Some(release) = self.release.as_ref().filter(|it| it.has_sent(request)) {
            if release.is_another(reply) && self.may_reload() {
                self.outbox.push(Effect::Reload);
            }
        } else {
            self.take_trial_reply(request, reply);
        }
    }

    /// A collector that is back from an outage, or whose dump no longer fits, may have a new layout.
    fn check_the_layout_if_in_doubt(&mut self, source: usize, had_failed: bool) {
        let source = &self.running.feed.sources()[source];
        let is_back = had_failed && !source.has_failed();
        let has_new_notices = source.notices().len() != self.running.notices_seen;
        self.running.notices_seen = source.notices().len();
        let differs = self.running.supply.is_own_server() && source.has_another_layout();
        let since = &mut self.running.other_layout_since;
        *since = since.or(Some(self.now)).filter(|_| differs);
        if is_back || has_new_notices || differs {
            self.layouts.check_soon();
        }
    }

    /// Whether a reload would interrupt nobody. After one, an alert makes no sound until a click.
    fn may_reload(&self) -> bool {
        let (_, is_hidden) = self.last_tick;
        let is_idle = self.route().view.is_unattended() || is_hidden && self.alert_rule().is_none();
        is_idle && self.pasted.is_none()
    }

    fn note_stored(&mut self, key: String, value: Option<String>) {
        self.note_claim(&key, value.as_deref());
        self.storage.note(key, value);
        self.settings = Settings::read(self.storage.get(Item::Settings).unwrap_or_default());
        self.reconcile();
    }
}
