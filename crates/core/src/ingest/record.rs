//! All that has been observed of one island.

use std::sync::Arc;
use std::time::Duration;

use crate::wire::Entry;
use crate::{Island, Moment, Origin, Report};

/// An island keeps this many reporters' observations, so that memory does not grow with relays.
const MOST_OBSERVATIONS: usize = 4;

/// A dump's slot that has been without a count for this long is unused, and a name is forgotten.
pub(super) const UNUSED_AFTER: Duration = Duration::from_hours(24);

/// Who made an observation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reporter {
    /// An object that counts the place where it stands, by its key.
    Sensor(Arc<str>),
    /// Any other sender of `NOTIFY`s, by its key. That is empty where nothing tells it apart.
    Object(Arc<str>),
    /// A sender of dumps, by whatever tells it from the others.
    Relay(Arc<str>),
}

/// One reporter's latest word on an island.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub reporter: Reporter,
    pub report: Report,
}

/// What ties an island to its sensor, whatever either is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SensorPlace {
    /// The grid and the region's corner and, for a parcel, the object.
    pub key: String,
    pub counts_whole_region: bool,
    /// The name and location that the sensor last gave.
    pub reported: Island,
}

/// An island, and what each reporter last said of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IslandRecord {
    pub island: Arc<Island>,
    /// In the order in which they first arrived.
    pub observations: Vec<Observation>,
    /// Since when somebody has been seen waiting there, without a break.
    pub waiting_since: Option<Moment>,
    /// When it last had a count, if a dump has since left its slot empty.
    pub lapsed_at: Option<Moment>,
    pub place: Option<Box<SensorPlace>>,
}

impl IslandRecord {
    pub fn new(island: Arc<Island>) -> Self {
        Self { island, observations: Vec::new(), waiting_since: None, lapsed_at: None, place: None }
    }

    /// The report to show. Observations of one island are never added up.
    pub fn best(&self, now: Moment) -> Option<Report> {
        let better = |held: Report, next: Report| {
            if next.outranks(&held, Duration::ZERO, now) { next } else { held }
        };
        self.observations.iter().map(|it| it.report).reduce(better)
    }

    /// How long somebody had been waiting when `report` was last confirmed.
    pub fn waited(&self, report: &Report) -> Duration {
        let since = self.waiting_since.filter(|_| report.count.waiting() > 0);
        since.map_or(Duration::ZERO, |since| report.confirmed_at.since(since))
    }

    /// Whether it should be reporting, and so is missed while it has no fresh report.
    pub fn is_expected(&self, now: Moment) -> bool {
        let has_sensor = self.observations.iter().any(|it| it.report.origin == Origin::Sensor);
        has_sensor || self.last_heard().is_some_and(|heard| now < heard + UNUSED_AFTER)
    }

    pub(super) fn last_heard(&self) -> Option<Moment> {
        self.observations.iter().map(|it| it.report.confirmed_at).max().max(self.lapsed_at)
    }

    pub(super) fn is_fresh(&self, now: Moment) -> bool {
        self.observations.iter().any(|it| it.report.is_fresh(now))
    }

    pub(super) fn entry(&self, now: Moment) -> Option<Entry> {
        let report = self.best(now)?;
        Some(Entry::new(&self.island, &report, self.waited(&report), now))
    }

    pub fn observation_by(&self, reporter: &Reporter) -> Option<&Report> {
        self.observations.iter().find(|it| it.reporter == *reporter).map(|it| &it.report)
    }

    /// Takes a report in place of the reporter's last one.
    pub(super) fn observe(&mut self, reporter: &Reporter, report: Report, now: Moment) {
        self.keeping_the_wait(now, |observations| {
            let own = observations.iter().position(|it| it.reporter == *reporter);
            if let Some(own) = own.filter(|_| report.origin == Origin::Relay) {
                observations[own].report = report;
                return;
            }
            // Of two sensors' reports with one date, the last to arrive wins, so it goes last.
            observations.retain(|it| it.reporter != *reporter);
            observations.reserve_exact(1);
            observations.push(Observation { reporter: reporter.clone(), report });
            if observations.len() > MOST_OBSERVATIONS {
                let first_to_expire =
                    (0..observations.len()).min_by_key(|&at| observations[at].report.fresh_until);
                observations.remove(first_to_expire.unwrap_or_default());
            }
        });
        self.lapsed_at = None;
    }

    /// Drops a reporter's observation, and returns it.
    pub(super) fn withdraw(&mut self, reporter: &Reporter, now: Moment) -> Option<Report> {
        let withdrawn = *self.observation_by(reporter)?;
        self.keeping_the_wait(now, |observations| {
            observations.retain(|it| it.reporter != *reporter);
        });
        Some(withdrawn)
    }

    /// Makes every observation stale from `moment` on.
    pub(super) fn cut_off_at(&mut self, moment: Moment) {
        for observation in &mut self.observations {
            observation.report = observation.report.cut_off_at(moment);
        }
    }

    /// A wait runs on however the counts change, until nobody waits or nobody was watching.
    fn keeping_the_wait(&mut self, now: Moment, change: impl FnOnce(&mut Vec<Observation>)) {
        let is_waiting = |report: &Report| report.count.waiting() > 0;
        let before = self.best(now).filter(is_waiting);
        change(&mut self.observations);
        let after = self.best(now).filter(is_waiting);
        self.waiting_since = after.map(|after| {
            let is_unbroken = before.is_some_and(|it| it.fresh_until >= after.confirmed_at);
            self.waiting_since.filter(|_| is_unbroken).unwrap_or(after.confirmed_at)
        });
    }
}
