//! A count with its age, and the rules that say how long it holds and which of two is better.

use std::time::Duration;

use crate::{Count, Moment};

/// How long a sensor's report stays fresh. Sensors report every 3 to 4 minutes.
pub const REPORT_LIFETIME: Duration = Duration::from_secs(600);

/// An island's count, and how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub count: Count,
    pub origin: Origin,
    /// When it was counted or, from a relay, when its dump last changed.
    pub counted_at: Moment,
    /// When it was last repeated while it was fresh.
    pub confirmed_at: Moment,
    /// It is stale from this moment on.
    pub fresh_until: Moment,
}

/// What kind of message a count came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A `NOTIFY`, whose time is known.
    Sensor,
    /// A cell of a dump, which carries no time.
    Relay,
}

/// All that is known of a count's age.
#[derive(Clone, Copy, Debug)]
pub enum Evidence {
    Counted {
        at: Moment,
    },
    /// A relay repeats its last dump while its collector is down, so only a change shows life.
    Relayed {
        changed_at: Moment,
        heard_at: Moment,
        /// In the whole dump. The more there are, the sooner it should change.
        residents: u32,
        /// How long the relay may be silent.
        trusted_for: Duration,
    },
}

impl Evidence {
    /// Until when a count is valid.
    pub fn fresh_until(self) -> Moment {
        match self {
            Self::Counted { at } => at + REPORT_LIFETIME,
            Self::Relayed { changed_at, heard_at, residents, trusted_for } => {
                let may_stand_still = match residents {
                    0 => Duration::from_hours(6),
                    1..20 => Duration::from_hours(1),
                    20.. => REPORT_LIFETIME,
                };
                (changed_at + may_stand_still).min(heard_at + trusted_for)
            }
        }
    }
}

impl Report {
    pub fn new(count: Count, evidence: Evidence) -> Self {
        let fresh_until = evidence.fresh_until();
        let (origin, counted_at, heard_at) = match evidence {
            Evidence::Counted { at } => (Origin::Sensor, at, at),
            Evidence::Relayed { changed_at, heard_at, .. } => (Origin::Relay, changed_at, heard_at),
        };
        Self { count, origin, counted_at, confirmed_at: heard_at.min(fresh_until), fresh_until }
    }

    /// What a sensor counted at `at`.
    pub fn from_sensor(count: Count, at: Moment) -> Self {
        Self::new(count, Evidence::Counted { at })
    }

    pub fn is_fresh(&self, now: Moment) -> bool {
        now < self.fresh_until
    }

    /// The same report, stale from `moment` on at the latest.
    pub(crate) fn cut_off_at(self, moment: Moment) -> Self {
        Self { fresh_until: self.fresh_until.min(moment), ..self }
    }

    /// Whether this is a better report of an island than the one `held`.
    ///
    /// Fresh beats stale, a sensor beats a dump, and later beats earlier. Between two dumps,
    /// the held one stays until it is `head_start` behind.
    pub(crate) fn outranks(&self, held: &Self, head_start: Duration, now: Moment) -> bool {
        match (self.is_fresh(now), held.is_fresh(now)) {
            (true, true) => match (self.origin, held.origin) {
                (Origin::Sensor, Origin::Sensor) => self.counted_at >= held.counted_at,
                (Origin::Relay, Origin::Relay) => self.counted_at > held.counted_at + head_start,
                (origin, _) => origin == Origin::Sensor,
            },
            (false, false) => self.confirmed_at >= held.confirmed_at,
            (is_fresh, _) => is_fresh,
        }
    }
}
