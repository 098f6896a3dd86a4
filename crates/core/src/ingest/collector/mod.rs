mod relayed;
mod stored;

use std::collections::BTreeMap;
use std::sync::Arc;

use thiserror::Error;

use crate::limits::{FORGET_AFTER, MAX_ISLANDS};
use crate::model::island::{OTHER_PLACES, natural_key};
use crate::wire::{Dump, Entry, Notify, Snapshot};
use crate::{Island, Layout, Moment, Origin, Relays, Report};

/// The latest report of every island. The server, the simulation and each source of the page keep one.
#[derive(Clone, Debug)]
pub struct Collector {
    layout: Arc<Layout>,
    slots: Vec<Option<Report>>,
    others: Others,
    pub relays: Relays,
}

/// Islands that the layout does not know, in natural order.
pub(crate) type Others = BTreeMap<String, (Arc<Island>, Report)>;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("there is no room for another island: the limit is 50,000")]
pub struct TooManyIslands;

impl Collector {
    pub fn new(layout: Arc<Layout>) -> Self {
        let slots = vec![None; layout.islands().len()];
        Self { layout, slots, others: Others::new(), relays: Relays::default() }
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// Takes a sensor's report, counted at `at`, unless a later one is already here.
    pub fn notify(&mut self, notify: &Notify, at: Moment) -> Result<(), TooManyIslands> {
        let previous = self.get(&notify.island).map(|(_, report)| *report);
        let report = Report::from_sensor(notify.count, at);
        // A relay's date says when it changed, not when it was counted; but late mail is older still.
        if previous.is_some_and(|held| {
            held.counted_at > at
                && (held.origin == Origin::Sensor || !report.is_fresh(held.counted_at))
        }) {
            return Ok(());
        }
        let island = || Island {
            region: notify.header.region.clone(),
            position: notify.header.position,
            ..Island::named(&notify.island, OTHER_PLACES)
        };
        self.put(&notify.island, island, report.following(previous.as_ref()))
    }

    /// Takes a server's snapshot: all of its reports, or the ones that changed.
    pub fn take_snapshot(
        &mut self,
        snapshot: &Snapshot,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        if snapshot.full {
            self.slots.fill(None);
            self.others.clear();
        }
        snapshot.islands.iter().try_for_each(|entry| {
            self.put(&entry.island, || entry.to_island(), entry.to_report(now))
        })
    }

    /// Puts back a report by its island's name, so that an edited layout does not move it.
    pub fn restore(&mut self, island: Island, report: Report) -> Result<(), TooManyIslands> {
        self.put(&island.name.clone(), || island, report)
    }

    /// Forgets the islands outside the layout that have long been silent, but for those that are `wanted`.
    pub fn forget_others(&mut self, now: Moment, wanted: &dyn Fn(&Island) -> bool) {
        self.others.retain(|_, (island, report)| {
            report.confirmed_at >= now - FORGET_AFTER || wanted(island)
        });
    }

    /// Makes every report stale from `moment` on, because what happened after it was missed.
    pub(crate) fn interrupt(&mut self, moment: Moment) {
        for report in self.reports_mut() {
            report.fresh_until = report.fresh_until.min(moment);
        }
    }

    /// The island of this label or region name, and its report.
    pub fn get(&self, name: &str) -> Option<(&Arc<Island>, &Report)> {
        match self.layout.find(name) {
            Some(index) => Some((&self.layout.islands()[index], self.slots[index].as_ref()?)),
            None => self.others.get(&natural_key(name)).map(|(island, report)| (island, report)),
        }
    }

    /// Every island that has a report, fresh or stale.
    pub fn reports(&self) -> impl Iterator<Item = (&Arc<Island>, &Report)> {
        let slots = self.layout.islands().iter().zip(&self.slots);
        let others = self.others.values().map(|(island, report)| (island, report));
        slots.filter_map(|(island, report)| Some((island, report.as_ref()?))).chain(others)
    }

    /// The dump as of `now`, in which a stale island has no report.
    pub fn dump(&self, now: Moment) -> Dump {
        let fresh = |slot: &Option<Report>| {
            slot.filter(|report| report.is_fresh(now)).map(|report| report.count)
        };
        let groups = self.layout.groups().iter();
        Dump {
            sections: groups
                .map(|group| self.slots[group.slots.clone()].iter().map(fresh).collect())
                .collect(),
        }
    }

    /// Every report with its age as of `now`.
    pub fn snapshot(&self, now: Moment) -> Snapshot {
        let islands = self.reports().map(|(island, report)| Entry::new(island, report, now));
        Snapshot::new(now, true, islands.collect())
    }

    pub(crate) fn slots(&self) -> &[Option<Report>] {
        &self.slots
    }

    pub(crate) fn others(&self) -> &Others {
        &self.others
    }

    fn reports_mut(&mut self) -> impl Iterator<Item = &mut Report> {
        self.slots.iter_mut().flatten().chain(self.others.values_mut().map(|(_, report)| report))
    }

    fn put(
        &mut self,
        name: &str,
        unknown: impl FnOnce() -> Island,
        report: Report,
    ) -> Result<(), TooManyIslands> {
        if let Some(index) = self.layout.find(name) {
            self.slots[index] = Some(report);
            return Ok(());
        }
        let (key, island) = (natural_key(name), unknown());
        let island = match self.others.get(&key) {
            // A report without a header does not take the island's teleport away.
            Some((known, _))
                if **known == island || island.region.is_none() && known.group == island.group =>
            {
                Arc::clone(known)
            }
            None if self.slots.len() + self.others.len() >= MAX_ISLANDS => {
                return Err(TooManyIslands);
            }
            _ => Arc::new(island),
        };
        self.others.insert(key, (island, report));
        Ok(())
    }
}
