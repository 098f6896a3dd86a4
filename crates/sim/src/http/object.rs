//! A sensor's script on the HTTP network.

use std::time::Duration;

use islewatch_core::{Backoff, Count};

use super::throttle::{CLEARS_AFTER, Throttle};

/// The script in one sensor of the HTTP network.
pub struct Object {
    pub state: ScriptState,
    /// Waiting to try again after a failure.
    pub backing_off: bool,
    /// Changes with every state and call, so that timers and responses from before are ignored.
    pub(super) turn: u32,
    pub(super) url: String,
    pub(super) throttle: Throttle,
    /// A request is on its way.
    pub(super) calling: bool,
    pub(super) scan_planned: bool,
    pub(super) last_reported: Option<Count>,
    /// `None` for a script that retries at once.
    backoff: Option<Backoff>,
}

/// The states of the wiki's script, and the time its region is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptState {
    RegionDown,
    GettingUrl,
    Registering,
    Operational,
}

/// Why an object has to try again.
#[derive(Clone, Copy)]
pub(super) enum Setback {
    Failed,
    Throttled,
    AskedToWait(Duration),
}

impl Object {
    pub(super) fn new(backs_off: bool) -> Self {
        Self {
            state: ScriptState::GettingUrl,
            backing_off: false,
            turn: 0,
            url: String::new(),
            throttle: Throttle::new(),
            calling: false,
            scan_planned: false,
            last_reported: None,
            backoff: backs_off.then_some(Backoff::SCRIPT),
        }
    }

    pub(super) fn enter(&mut self, state: ScriptState) {
        self.state = state;
        self.turn += 1;
        self.calling = false;
        self.backing_off = false;
        self.backoff.iter_mut().for_each(Backoff::reset);
    }

    /// Notes a setback, and says how long to wait.
    pub(super) fn wait_after(&mut self, setback: Setback, jitter: f64) -> Duration {
        self.calling = false;
        self.backing_off = true;
        match (&mut self.backoff, setback) {
            (Some(backoff), Setback::AskedToWait(wait)) => backoff.fail(Some(wait), jitter),
            (Some(backoff), _) => backoff.fail(None, jitter),
            // Even a hasty script waits for the throttle, or it would never be let through again.
            (None, Setback::Throttled) => CLEARS_AFTER,
            (None, _) => Duration::ZERO,
        }
    }

    /// Whether it is free to send a report.
    pub(super) fn is_idle(&self) -> bool {
        self.state == ScriptState::Operational && !self.calling && !self.backing_off
    }
}
