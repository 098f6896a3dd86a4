//! When to ask each prim.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Backoff, Moment};

use crate::limits;
use crate::team::registration::Registration;

/// Sensors report every 3 to 4 minutes, and go stale after 10.
const OVERDUE: Duration = Duration::from_secs(300);

/// The registered prims, by when each is next to be asked.
#[derive(Default)]
pub struct Schedule {
    prims: HashMap<String, Prim>,
    /// A prim that is being asked is not in here.
    turns: BTreeSet<(Moment, String)>,
}

struct Prim {
    registration: Arc<Registration>,
    due: Moment,
    backoff: Backoff,
    /// When it last reported by itself.
    heard: Option<Moment>,
}

impl Schedule {
    pub fn new(stored: impl Iterator<Item = Registration>, now: Moment) -> Self {
        let mut schedule = Self::default();
        stored.for_each(|prim| schedule.insert(prim.into(), now));
        schedule
    }

    pub fn count(&self) -> usize {
        self.prims.len()
    }

    /// How many did not answer when last asked.
    pub fn failing(&self) -> usize {
        self.prims.values().filter(|prim| prim.backoff != Backoff::SCRIPT).count()
    }

    pub fn knows(&self, id: &str) -> bool {
        self.prims.contains_key(id)
    }

    pub fn has_room_for(&self, id: &str) -> bool {
        self.count() < limits::PRIMS || self.knows(id)
    }

    /// Replaces the object's earlier URL, and puts it ahead of every prim that is merely due.
    pub fn add(&mut self, registration: Arc<Registration>) {
        self.insert(registration, Moment::default());
    }

    pub fn heard_from(&mut self, id: &str, now: Moment) {
        if let Some(prim) = self.prims.get_mut(id) {
            prim.heard = Some(now);
        }
    }

    /// The next prim to ask. Tell the schedule how that went, or it is not asked again.
    pub fn next_due(&mut self, now: Moment) -> Option<Arc<Registration>> {
        while self.turns.first()?.0 <= now {
            let (_, id) = self.turns.pop_first()?;
            let prim = &self.prims[&id];
            let registration = Arc::clone(&prim.registration);
            match prim.heard.filter(|heard| now < *heard + OVERDUE) {
                Some(heard) => self.answered(&registration, heard),
                None => return Some(registration),
            }
        }
        None
    }

    pub fn answered(&mut self, asked: &Arc<Registration>, at: Moment) {
        self.put_off(asked, |backoff| {
            backoff.reset();
            at + OVERDUE
        });
    }

    pub fn failed(&mut self, asked: &Arc<Registration>, now: Moment, jitter: f64) {
        self.put_off(asked, |backoff| now + backoff.fail(None, jitter));
    }

    pub fn remove(&mut self, asked: &Arc<Registration>) {
        if self.current(asked).is_some() {
            self.prims.remove(&asked.id);
        }
    }

    fn insert(&mut self, registration: Arc<Registration>, due: Moment) {
        let id = registration.id.clone();
        let prim = Prim { registration, due, backoff: Backoff::SCRIPT, heard: None };
        if let Some(earlier) = self.prims.insert(id.clone(), prim) {
            self.turns.remove(&(earlier.due, id.clone()));
        }
        self.turns.insert((due, id));
    }

    fn put_off(&mut self, asked: &Arc<Registration>, until: impl FnOnce(&mut Backoff) -> Moment) {
        if let Some(prim) = self.current(asked) {
            prim.due = until(&mut prim.backoff);
            let turn = (prim.due, asked.id.clone());
            self.turns.insert(turn);
        }
    }

    /// The prim, unless it has registered again since it was asked.
    fn current(&mut self, asked: &Arc<Registration>) -> Option<&mut Prim> {
        self.prims.get_mut(&asked.id).filter(|prim| Arc::ptr_eq(&prim.registration, asked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prim(url: &str) -> Arc<Registration> {
        Arc::new(Registration { id: "object".into(), url: url.into(), place: Default::default() })
    }

    fn second(second: i64) -> Moment {
        Moment::from_millis(second * 1000)
    }

    /// The seconds at which one prim is asked.
    fn asked(answers: bool, reports_at: &[i64], until: i64) -> Vec<i64> {
        let mut schedule = Schedule::default();
        schedule.add(prim("url"));
        let is_asked = |&now: &i64| {
            if reports_at.contains(&now) {
                schedule.heard_from("object", second(now));
            }
            let due = schedule.next_due(second(now));
            match &due {
                Some(prim) if answers => schedule.answered(prim, second(now)),
                Some(prim) => schedule.failed(prim, second(now), 0.0),
                None => {}
            }
            due.is_some()
        };
        (0..=until).filter(is_asked).collect()
    }

    #[test]
    fn a_prim_is_asked_at_once_and_then_only_when_overdue() {
        assert_eq!(asked(true, &[180, 360], 1000), [0, 660, 960]);
    }

    #[test]
    fn a_failing_prim_is_asked_ever_less_often_but_never_dropped() {
        let times = asked(false, &[], 30_000);
        let gaps: Vec<_> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert_eq!(gaps, [30, 60, 120, 240, 480, 960, 1920, 3840, 7200, 7200, 7200]);
    }

    #[test]
    fn a_late_404_from_the_old_url_does_not_remove_the_new_one() {
        let mut schedule = Schedule::default();
        schedule.add(prim("old"));
        let old = schedule.next_due(second(0)).unwrap();
        schedule.add(prim("new"));
        schedule.remove(&old);
        assert_eq!(schedule.next_due(second(0)).unwrap().url, "new");
    }
}
