//! The islands, their people and their sensors.

use std::sync::Arc;

use islewatch_core::wire::{Message, Notify};
use islewatch_core::{Collector, Envelope, Layout, Moment};

use crate::packet::{Log, Node, PacketKind};
use crate::people::People;
use crate::seeded_rng::{RngStream, SeededRng};
use crate::sensor::Sensor;
use crate::setup::Setup;

/// What is the same whichever network carries the counts.
pub(crate) struct World {
    pub layout: Arc<Layout>,
    pub now: Moment,
    pub people: People,
    /// In the same order as the people's crowds.
    pub sensors: Vec<Sensor>,
    pub log: Log,
}

impl World {
    pub fn new(layout: Arc<Layout>, setup: &Setup, now: Moment) -> Self {
        let sites = crate::islands::sites(&layout, setup);
        let mut rng = SeededRng::new(setup.seed, RngStream::Sensors);
        Self {
            people: People::new(&sites, setup.seed, now),
            sensors: sites
                .iter()
                .map(|site| Sensor::new(site, setup.old_sensors, &mut rng))
                .collect(),
            log: Log::default(),
            layout,
            now,
        }
    }

    /// What a sensor would report now.
    pub fn report(&self, sensor: usize) -> Notify {
        self.sensors[sensor].report(self.people.crowds[sensor])
    }

    pub fn note(&mut self, kind: PacketKind, from: Node, to: Node, text: impl Into<Arc<str>>) {
        self.log.note(self.now, kind, from, to, text);
    }
}

/// Reads the reports in `text` into a collector, with the time they were counted.
pub(crate) fn collect(collector: &mut Collector, text: &str, counted: Moment) {
    // The collector of 2008 knew islands only by name, as ours does when a relay passes reports on.
    let envelope = Envelope { relay: Some(String::new()), ..Envelope::at(counted) };
    let reports = Message::Reports(Notify::read_all(text).unwrap_or_default());
    // Like a real one, a full collector drops what it has no room for.
    _ = collector.receive(&reports, &envelope, counted);
}
