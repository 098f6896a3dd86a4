//! What readers see: the committed reports, and the stream of their changes.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::{Arc, Mutex, RwLock, RwLockReadGuard};
use std::time::Duration;

use axum::body::Bytes;
use islewatch_core::wire::{Entry, Snapshot};
use islewatch_core::{Board, Collector, Layout, Moment, REPORT_LIFETIME};
use tokio::sync::{Notify, broadcast};
use tokio::time::{sleep, timeout};

use super::health::Health;
use super::writer::Changes;
use crate::clock;

const HEARTBEAT: Duration = Duration::from_secs(10);
/// Changes that follow an event this closely share the next one.
const EVENT_GAP: Duration = Duration::from_millis(25);
/// A reader that falls further behind starts again from a full snapshot.
const EVENTS_KEPT: usize = 64;

pub struct Live {
    pub layout: Arc<Layout>,
    shown: RwLock<Shown>,
    unpublished: Mutex<Unpublished>,
    changed: Notify,
    events: broadcast::Sender<Event>,
    pub health: Health,
}

pub struct Shown {
    pub collector: Collector,
    /// What is wrong with each relay's last dump, and when it came.
    notices: BTreeMap<String, (Vec<String>, Moment)>,
}

/// A snapshot in the framing of `text/event-stream`, written once for every reader.
#[derive(Clone)]
pub struct Event {
    pub written: Moment,
    pub bytes: Bytes,
}

#[derive(Default)]
struct Unpublished {
    islands: BTreeSet<String>,
    /// Only a full snapshot can say that an island has gone.
    removal: bool,
}

impl Live {
    pub fn new(collector: Collector) -> Self {
        Self {
            layout: Arc::clone(collector.layout()),
            shown: RwLock::new(Shown { collector, notices: Default::default() }),
            unpublished: Mutex::default(),
            changed: Notify::new(),
            events: broadcast::Sender::new(EVENTS_KEPT),
            health: Health::default(),
        }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Shown> {
        self.shown.read().unwrap()
    }

    pub fn board(&self) -> Board {
        Board::of(&self.read().collector, clock::now())
    }

    pub fn snapshot(&self) -> Snapshot {
        let (shown, now) = (self.read(), clock::now());
        Snapshot { notices: shown.notices(now), ..shown.collector.snapshot(now) }
    }

    /// A full snapshot, and every event after it.
    pub fn subscribe(&self) -> (Event, broadcast::Receiver<Event>) {
        let later = self.events.subscribe();
        (Event::of(&self.snapshot()), later)
    }

    /// Shows committed changes, which lead to `draft`.
    pub fn show(&self, changes: Changes, draft: &Collector) {
        if changes.updated.is_empty() && changes.removed.is_empty() && changes.notices.is_empty() {
            return;
        }
        let mut shown = self.shown.write().unwrap();
        shown.collector.relays.clone_from(&draft.relays);
        if changes.removed.is_empty() {
            for (island, report) in &changes.updated {
                let restored = shown.collector.restore((**island).clone(), *report);
                restored.expect("it fitted in the draft");
            }
        } else {
            shown.collector = draft.clone();
        }
        if !changes.notices.is_empty() {
            shown.notices.extend(changes.notices);
            shown.notices.retain(|relay, _| draft.relays.changed_at(relay).is_some());
        }
        drop(shown);

        let mut unpublished = self.unpublished.lock().unwrap();
        unpublished.removal |= !changes.removed.is_empty();
        unpublished.islands.extend(changes.updated.iter().map(|(island, _)| island.name.clone()));
        self.changed.notify_one();
    }

    pub async fn publish_forever(self: Arc<Self>) {
        loop {
            timeout(HEARTBEAT - EVENT_GAP, self.changed.notified()).await.ok();
            self.publish();
            sleep(EVENT_GAP).await;
        }
    }

    /// Sends the changes since the last event. With none, that is a heartbeat.
    pub fn publish(&self) {
        let Unpublished { islands, removal } = mem::take(&mut *self.unpublished.lock().unwrap());
        let snapshot = if removal { self.snapshot() } else { self.read().part(&islands) };
        // It fails when nobody is watching.
        self.events.send(Event::of(&snapshot)).ok();
    }
}

impl Shown {
    /// A dump's notices last as long as its counts can.
    pub fn notices(&self, now: Moment) -> Vec<String> {
        let mut said = BTreeSet::new();
        let lasting = self.notices.values().filter(|(_, at)| now < *at + REPORT_LIFETIME);
        lasting.flat_map(|(notices, _)| notices).filter(|it| said.insert(*it)).cloned().collect()
    }

    fn part(&self, islands: &BTreeSet<String>) -> Snapshot {
        let now = clock::now();
        let held = islands.iter().filter_map(|name| self.collector.get(name));
        let entries = held.map(|(island, report)| Entry::new(island, report, now)).collect();
        Snapshot { notices: self.notices(now), ..Snapshot::new(now, false, entries) }
    }
}

impl Event {
    fn of(snapshot: &Snapshot) -> Self {
        Self { written: snapshot.time, bytes: format!("data: {}\n\n", snapshot.to_json()).into() }
    }
}
