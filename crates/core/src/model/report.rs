use std::time::Duration;

use crate::{Count, Moment};

/// How long a sensor's report stays fresh. Sensors report every 3 to 4 minutes.
pub const REPORT_LIFETIME: Duration = Duration::from_secs(600);

/// Two live copies of one dump change this close together. One that is further behind has stalled.
const MIRRORS_LAG: Duration = Duration::from_secs(60);

/// An island's latest count, and how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub count: Count,
    pub origin: Origin,
    /// When it was counted or, from a relay, when its dump last changed.
    pub counted_at: Moment,
    /// It is stale from this moment on.
    pub fresh_until: Moment,
    /// When it was last confirmed while fresh.
    pub confirmed_at: Moment,
    /// Since when the island's [`Need`](crate::Need) has been observed, without a break, to be what it is.
    pub waiting_since: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A `NOTIFY`, whose time is known.
    Sensor,
    /// A cell of a dump, which carries no time.
    Relay,
}

impl Report {
    /// What a sensor counted at `at`.
    pub fn from_sensor(count: Count, at: Moment) -> Self {
        let fresh_until = at + REPORT_LIFETIME;
        Self {
            count,
            origin: Origin::Sensor,
            counted_at: at,
            fresh_until,
            confirmed_at: at,
            waiting_since: at,
        }
    }

    pub fn is_fresh(&self, now: Moment) -> bool {
        now < self.fresh_until
    }

    /// How long the present need has been observed, which is never more than it has lasted.
    pub fn waited(&self) -> Duration {
        self.confirmed_at.since(self.waiting_since)
    }

    /// Carries the waiting time over from the report that this one replaces.
    pub(crate) fn following(mut self, previous: Option<&Self>) -> Self {
        if let Some(previous) = previous
            && previous.fresh_until >= self.confirmed_at
            && previous.count.need() == self.count.need()
        {
            self.waiting_since = self.waiting_since.min(previous.waiting_since);
        }
        self
    }

    /// Whether this report is the better of two about one island.
    pub(crate) fn outranks(&self, other: &Self, now: Moment) -> bool {
        match (self.is_fresh(now), other.is_fresh(now)) {
            (true, true) => match (self.origin, other.origin) {
                (Origin::Sensor, Origin::Sensor) => self.counted_at > other.counted_at,
                (Origin::Relay, Origin::Relay) => self.counted_at > other.counted_at + MIRRORS_LAG,
                (origin, _) => origin == Origin::Sensor,
            },
            (false, false) => self.confirmed_at > other.confirmed_at,
            (fresh, _) => fresh,
        }
    }
}
