//! When each relay's dump last changed, which is all that is known of its age.

use std::hash::Hasher;
use std::time::Duration;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::Moment;
use crate::wire::Dump;

/// Past this many relays, the one that was heard longest ago is forgotten.
const MOST_RELAYS: usize = 64;

/// Each relay is judged alone, or two frozen ones with different caches would look like change.
///
/// Store it beside the reports, or a frozen dump looks new after a restart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Relays(pub Vec<LastChange>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastChange {
    /// Whatever tells this relay from the others. Empty where nothing does.
    pub relay: String,
    pub fingerprint: u64,
    pub at: Moment,
}

impl Relays {
    /// When a relay's dump last changed. No two relays share that moment, so it marks the relay's reports.
    pub fn changed_at(&self, relay: &str) -> Option<Moment> {
        self.0.iter().find(|it| it.relay == relay).map(|it| it.at)
    }

    /// Notes a relay's dump, and returns when that last changed.
    pub(crate) fn note(&mut self, relay: &str, dump: &Dump, now: Moment) -> Moment {
        let fingerprint = fingerprint(&dump.to_string());
        let before = self.0.iter().position(|it| it.relay == relay).map(|at| self.0.remove(at));
        // A relay that is new to us may be a known one under another name.
        let earlier = before.as_ref().map_or(&self.0[..], std::slice::from_ref);
        let mut at =
            earlier.iter().find(|it| it.fingerprint == fingerprint).map_or(now, |it| it.at);
        while self.0.iter().any(|other| other.at == at) {
            at = at - Duration::from_millis(1);
        }
        if self.0.len() == MOST_RELAYS {
            self.0.remove(0);
        }
        self.0.push(LastChange { relay: relay.into(), fingerprint, at });
        at
    }
}

/// A hash that stays the same from one release to the next, as stored ones must.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
