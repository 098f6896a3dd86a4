//! What readers see: the committed reports, and the stream of their changes.

use std::sync::{Arc, Mutex, RwLock, RwLockReadGuard};
use std::time::Duration;

use axum::body::Bytes;
use islewatch_app::text::Worded;
use islewatch_core::wire::Snapshot;
use islewatch_core::{Board, Collector, Layout, Moment, Publisher};
use tokio::sync::{Notify, broadcast};
use tokio::time::{sleep, timeout};

use super::changes::Changes;
use super::health::Health;
use crate::clock;

/// Changes that follow an event this closely share the next one.
const EVENT_GAP: Duration = Duration::from_millis(25);
/// A reader that falls further behind starts again from a full snapshot.
const EVENTS_KEPT: usize = 64;

/// The collector as of the last commit.
pub struct Live {
    pub layout: Arc<Layout>,
    shown: RwLock<Collector>,
    /// Locked after `shown`, never before.
    publisher: Mutex<Publisher>,
    changed: Notify,
    events: broadcast::Sender<Event>,
    pub health: Health,
}

/// A snapshot in the framing of `text/event-stream`, written once for every reader.
#[derive(Clone)]
pub struct Event {
    pub written: Moment,
    pub bytes: Bytes,
}

impl Live {
    pub fn new(collector: Collector) -> Self {
        Self {
            layout: Arc::clone(collector.layout()),
            shown: RwLock::new(collector),
            publisher: Mutex::new(Publisher::new(fastrand::u32(..))),
            changed: Notify::new(),
            events: broadcast::Sender::new(EVENTS_KEPT),
            health: Health::default(),
        }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Collector> {
        self.shown.read().unwrap()
    }

    pub fn board(&self) -> Board {
        Board::of(&self.read(), clock::now())
    }

    /// What is wrong with the relays' last dumps.
    pub fn notices(&self) -> Vec<String> {
        notices_of(&self.read(), clock::now())
    }

    pub fn snapshot(&self) -> Snapshot {
        self.write_snapshot(|publisher, shown, now| publisher.full(shown, now))
    }

    /// The event with which a stream starts.
    pub fn full_event(&self) -> Event {
        Event::of(|| self.snapshot())
    }

    /// Every event from now on.
    pub fn events(&self) -> broadcast::Receiver<Event> {
        self.events.subscribe()
    }

    /// Shows committed changes, which lead to `draft`.
    pub fn show(&self, changes: &Changes, draft: &Collector) {
        if changes.is_empty() {
            return;
        }
        let mut shown = self.shown.write().unwrap();
        let mut publisher = self.publisher.lock().unwrap();
        changes.islands.iter().for_each(|id| publisher.note_change(id, &shown, draft));
        if changes.are_isolated {
            changes
                .islands
                .iter()
                .filter_map(|id| draft.get(id))
                .for_each(|it| shown.copy_record(it));
            shown.restore_relays(draft.relays().clone());
        } else {
            shown.clone_from(draft);
        }
        self.changed.notify_one();
    }

    pub async fn publish_forever(self: Arc<Self>) {
        loop {
            timeout(Publisher::HEARTBEAT - EVENT_GAP, self.changed.notified()).await.ok();
            self.publish();
            sleep(EVENT_GAP).await;
        }
    }

    /// Sends the changes since the last event. With none, that is a heartbeat.
    pub fn publish(&self) {
        // It fails when nobody is watching.
        self.events.send(Event::of(|| self.write_snapshot(Publisher::next_event))).ok();
    }

    fn write_snapshot(
        &self,
        write: fn(&mut Publisher, &Collector, Moment) -> Snapshot,
    ) -> Snapshot {
        let (shown, time) = (self.read(), clock::read());
        let snapshot = write(&mut self.publisher.lock().unwrap(), &shown, time.now);
        Snapshot { time: time.wall(), notices: notices_of(&shown, time.now), ..snapshot }
    }
}

impl Event {
    fn of(snapshot: impl FnOnce() -> Snapshot) -> Self {
        let written = clock::now();
        Self { written, bytes: format!("data: {}\n\n", snapshot().to_json()).into() }
    }
}

fn notices_of(collector: &Collector, now: Moment) -> Vec<String> {
    collector.relays().notices(now).into_iter().map(Worded::words).collect()
}
