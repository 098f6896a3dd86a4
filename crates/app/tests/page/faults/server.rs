//! The real collector and publisher, which restart under other layouts and have their clock set.

use islewatch_core::wire::{Message, Snapshot};
use islewatch_core::{Collector, Envelope, Layout, Moment, Publisher};

const LAYOUTS: [&str; 4] = [
    "island\nUnused",
    "island\nHub\nGate",
    "island,region\nHub,Region 0\nGate,Region 1",
    "island,region\nLanding,Region 0\nHub,Region 1\nBeach,Region 2",
];

pub struct Server {
    pub collector: Collector,
    pub layout_csv: &'static str,
    /// Its wall clock less the true time.
    pub clock_lead_ms: i64,
    pub runs: u32,
    publisher: Publisher,
    down_until: Moment,
    next_event: Moment,
}

impl Server {
    pub fn new() -> Self {
        Self {
            collector: Collector::new(Layout::from_csv(LAYOUTS[0]).unwrap().into()),
            layout_csv: LAYOUTS[0],
            clock_lead_ms: 0,
            runs: 0,
            publisher: Publisher::new(0),
            down_until: Moment::default(),
            next_event: Moment::default(),
        }
    }

    pub fn is_up(&self, now: Moment) -> bool {
        now >= self.down_until
    }

    pub fn restart(&mut self, layout: Option<usize>, back_at: Moment, now: Moment) {
        self.layout_csv = layout.map_or(self.layout_csv, |layout| LAYOUTS[layout % LAYOUTS.len()]);
        let stored = self.collector.records().cloned().collect();
        self.collector = Collector::new(Layout::from_csv(self.layout_csv).unwrap().into());
        self.collector.restore_all(stored, now).unwrap();
        self.runs += 1;
        (self.publisher, self.down_until) = (Publisher::new(self.runs), back_at);
    }

    pub fn receive(&mut self, message: &Message, envelope: &Envelope, now: Moment) {
        if !self.is_up(now) {
            return;
        }
        let before = self.collector.clone();
        self.collector.receive(message, envelope, now).unwrap();
        for record in before.records().chain(self.collector.records()) {
            let id = &record.island.id;
            if before.get(id) != self.collector.get(id) {
                self.publisher.note_change(id, &before, &self.collector);
                self.next_event = now;
            }
        }
    }

    /// The changes, or a heartbeat, if either is due.
    pub fn publish(&mut self, now: Moment) -> Option<String> {
        (now >= self.next_event).then(|| {
            self.next_event = now + Publisher::HEARTBEAT;
            let event = self.publisher.next_event(&self.collector, now);
            self.dated(event)
        })
    }

    pub fn full_snapshot(&self, now: Moment) -> String {
        self.dated(self.publisher.full(&self.collector, now))
    }

    pub fn wall(&self, now: Moment) -> Moment {
        Moment::from_millis(now.millis() + self.clock_lead_ms)
    }

    fn dated(&self, snapshot: Snapshot) -> String {
        Snapshot { time: self.wall(snapshot.time), ..snapshot }.to_json()
    }
}
