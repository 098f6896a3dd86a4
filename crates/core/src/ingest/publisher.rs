//! Turns a collector's changes into a numbered stream of snapshots.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::wire::Snapshot;
use crate::{Collector, IslandId, Moment};

/// Writes the events of one run of a server.
#[derive(Clone, Debug)]
pub struct Publisher {
    run: u32,
    sequence: u32,
    unpublished: BTreeSet<IslandId>,
    /// Only a full snapshot can say that an island has lost its report or its name.
    needs_full: bool,
}

impl Publisher {
    /// The longest that a stream is silent.
    pub const HEARTBEAT: Duration = Duration::from_secs(10);

    /// `run` is a random number, which tells this run's events from the last one's.
    pub fn new(run: u32) -> Self {
        Self { run, sequence: 0, unpublished: BTreeSet::new(), needs_full: false }
    }

    /// Notes that an island's record is about to change from what `before` holds to what `after` does.
    pub fn note_change(&mut self, id: &IslandId, before: &Collector, after: &Collector) {
        let name = |collector: &Collector| {
            let record = collector.get(id).filter(|record| !record.observations.is_empty());
            record.map(|record| record.island.name.clone())
        };
        let before = name(before);
        self.needs_full |= before.is_some() && before != name(after);
        self.unpublished.insert(id.clone());
    }

    /// The next event: the changes since the last one. With none, that is a heartbeat.
    pub fn next_event(&mut self, collector: &Collector, now: Moment) -> Snapshot {
        self.sequence = self.sequence.wrapping_add(1);
        let changed = std::mem::take(&mut self.unpublished);
        if std::mem::take(&mut self.needs_full) {
            return self.full(collector, now);
        }
        let entries = changed.iter().filter_map(|id| collector.get(id)?.entry(now));
        self.numbered(Snapshot::new(now, false, entries.collect()), collector)
    }

    /// Every report, for a reader who will go on with the next event.
    pub fn full(&self, collector: &Collector, now: Moment) -> Snapshot {
        self.numbered(collector.snapshot(now), collector)
    }

    fn numbered(&self, snapshot: Snapshot, collector: &Collector) -> Snapshot {
        let layout = Some(collector.layout().fingerprint() as u32);
        Snapshot { run: Some(self.run), sequence: Some(self.sequence), layout, ..snapshot }
    }
}
