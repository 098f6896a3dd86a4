//! Snapshots, in which one collector hands its best reports to another.

use std::sync::Arc;
use std::time::Duration;

use super::{Changed, Collector, TooManyIslands};
use crate::ingest::roster::Roster;
use crate::wire::{Entry, LapsedEntry, Snapshot};
use crate::{Island, IslandRecord, Moment, Observation, Origin, Report, Reporter};

impl Collector {
    /// Every island's best report, with its age as of `now`.
    pub fn snapshot(&self, now: Moment) -> Snapshot {
        let lapsed = |record: &IslandRecord| {
            let is_missed = record.observations.is_empty() && record.is_expected(now);
            let lapsed_at = record.lapsed_at.filter(|_| is_missed)?;
            Some(LapsedEntry::new(&record.island, now.since(lapsed_at)))
        };
        let entries = self.records().filter_map(|record| record.entry(now)).collect();
        Snapshot {
            lapsed: self.listed().iter().filter_map(lapsed).collect(),
            ..Snapshot::new(now, true, entries)
        }
    }

    pub(super) fn take_snapshot(
        &mut self,
        snapshot: &Snapshot,
        written_at: Moment,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        self.changed = Changed::All;
        if snapshot.full {
            *self.roster = Roster::new(Arc::clone(self.layout()));
        }
        self.make_room_for(&mut snapshot.islands.iter().map(|it| it.island.as_str().into()), now);
        self.take_lapsed(snapshot, written_at);
        let mut outcome = Ok(());
        for entry in &snapshot.islands {
            outcome = outcome.and(self.take_entry(entry, written_at, now));
        }
        outcome
    }

    fn take_lapsed(&mut self, snapshot: &Snapshot, written_at: Moment) {
        for lapsed in &snapshot.lapsed {
            if let Some(index) = self.layout().find(&lapsed.island) {
                let age = Duration::from_secs(lapsed.age.into());
                self.roster[index].lapsed_at = Some(written_at - age);
            }
        }
    }

    /// Replaces this island's previous entry from the same server.
    fn take_entry(
        &mut self,
        entry: &Entry,
        written_at: Moment,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        let (island, report) = (entry.to_island(), entry.to_report(written_at));
        // Our layout may make one island of two of the writer's, so each is a reporter of its own.
        let reporter = Reporter::Object(island.id.as_str().into());
        // But two that it has located and heard first-hand are two places, whatever they are called.
        let is_placed =
            |report: &Report| report.origin == Origin::Sensor && island.region.is_some();
        let is_free = |&index: &usize| {
            let mut others = self.roster[index].observations.iter();
            !is_placed(&report) || !others.any(|other| is_placed(&other.report))
        };
        let alike = || self.island_like(&island).filter(is_free);
        let known = self.roster.find_by_reporter(&reporter).or_else(alike);
        let index = match known {
            Some(index) => index,
            None => self.add_island(island.clone())?,
        };
        self.roster.describe(index, &island);
        self.observe(index, &reporter, report, now);
        let record = &mut self.roster[index];
        if record.best(now) == Some(report) {
            record.waiting_since = Some(waiting_since(entry, &report));
        }
        Ok(())
    }

    /// Our island for one that another collector, or another layout, describes.
    pub(super) fn island_like(&self, island: &Island) -> Option<usize> {
        let roster = &self.roster;
        let is_only_a_namesake = |index: &usize| {
            let is_elsewhere = |listing: &Arc<Island>| listing.is_elsewhere_than(island);
            roster.layout.is_built_in() && roster.listing(*index).is_some_and(is_elsewhere)
        };
        let candidates = [roster.layout.find(&island.name), roster.find_by_id(&island.id)];
        candidates.into_iter().flatten().find(|index| !is_only_a_namesake(index))
    }

    /// Puts back a snapshot of our own, which may have been written under another layout.
    pub(crate) fn restore_snapshot(&mut self, snapshot: &Snapshot, written_at: Moment) {
        self.take_lapsed(snapshot, written_at);
        for entry in &snapshot.islands {
            let report = entry.to_report(written_at);
            // The next message from the same source has to replace it.
            let reporter = match report.origin {
                Origin::Relay => Reporter::Relay(Arc::default()),
                Origin::Sensor => Reporter::Object(Arc::default()),
            };
            let record = IslandRecord {
                observations: vec![Observation { reporter, report }],
                waiting_since: Some(waiting_since(entry, &report)),
                ..IslandRecord::new(Arc::new(entry.to_island()))
            };
            // It fitted when it was written.
            _ = self.restore(record, written_at);
        }
    }
}

fn waiting_since(entry: &Entry, report: &Report) -> Moment {
    report.confirmed_at - Duration::from_secs(entry.waited.into())
}
