//! Hands the live board's events to every stream, with one copy of each however many read it.
//!
//! A stream holds only the number of its next event. One that is new, or has fallen behind, starts
//! from a full snapshot, which is shared too.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{Mutex, broadcast, watch};

use super::background::Background;
use super::refusal::Refusal;
use crate::budget::Budget;
use crate::clock;
use crate::team::live::{Event, Live};

/// An event's ages are as of its writing, so sending it later than this would make old data new.
const EVENT_LIFETIME: Duration = Duration::from_secs(2);
/// Shorter, so that the events which follow a snapshot are still there for its last reader.
const SNAPSHOT_LIFETIME: Duration = Duration::from_secs(1);

/// What all streams share.
pub struct Fanout {
    live: Arc<Live>,
    budget: Budget,
    background: Background,
    recent: watch::Sender<RecentEvents>,
    snapshot: Mutex<Option<SharedSnapshot>>,
}

/// One stream's place in the events.
pub struct Subscription {
    fanout: Arc<Fanout>,
    recent: watch::Receiver<RecentEvents>,
    next_event: u64,
}

#[derive(Default)]
struct RecentEvents {
    events: VecDeque<Event>,
    /// The number that the next event will have.
    end: u64,
}

struct SharedSnapshot {
    /// A refusal is shared as well, or each reader would have a snapshot written in vain.
    bytes: Result<Bytes, Refusal>,
    written: Instant,
    next_event: u64,
}

impl Fanout {
    pub fn start(live: &Arc<Live>, budget: &Budget, background: &Background) -> Arc<Self> {
        let fanout = Arc::new(Self {
            live: Arc::clone(live),
            budget: budget.clone(),
            background: background.clone(),
            recent: watch::Sender::default(),
            snapshot: Mutex::default(),
        });
        tokio::spawn(Arc::clone(&fanout).pass_on(live.events()));
        fanout
    }

    pub fn streams(&self) -> usize {
        self.recent.receiver_count()
    }

    /// A full snapshot, and the way to every event after it.
    pub async fn subscribe(self: &Arc<Self>) -> Result<(Bytes, Subscription), Refusal> {
        let (bytes, next_event) = self.full_snapshot().await?;
        let recent = self.recent.subscribe();
        Ok((bytes, Subscription { fanout: Arc::clone(self), recent, next_event }))
    }

    async fn pass_on(self: Arc<Self>, mut events: broadcast::Receiver<Event>) {
        loop {
            let event = match events.recv().await {
                Ok(Event { written, bytes }) => {
                    self.budget.charge(bytes).ok().map(|bytes| Event { written, bytes })
                }
                Err(RecvError::Lagged(_)) => None,
                Err(RecvError::Closed) => return,
            };
            self.recent.send_modify(|recent| recent.push(event));
            // Gives an outdated snapshot's memory back, even if no new reader comes.
            if let Ok(mut snapshot) = self.snapshot.try_lock() {
                snapshot.take_if(|snapshot| snapshot.is_outdated());
            }
        }
    }

    /// With the number of the event that follows it.
    async fn full_snapshot(&self) -> Result<(Bytes, u64), Refusal> {
        let mut shared = self.snapshot.lock().await;
        shared.take_if(|snapshot| snapshot.is_outdated());
        let snapshot = match &*shared {
            Some(snapshot) => snapshot,
            None => shared.insert(self.write_snapshot().await),
        };
        Ok((snapshot.bytes.clone()?, snapshot.next_event))
    }

    async fn write_snapshot(&self) -> SharedSnapshot {
        // Read first, so that a change made meanwhile is sent twice rather than never.
        let next_event = self.recent.borrow().end;
        let (live, budget) = (Arc::clone(&self.live), self.budget.clone());
        let write = async move { Ok(budget.charge(live.full_event().bytes)?) };
        let bytes = self.background.run(write).await;
        SharedSnapshot { bytes, written: Instant::now(), next_event }
    }
}

impl SharedSnapshot {
    fn is_outdated(&self) -> bool {
        self.written.elapsed() >= SNAPSHOT_LIFETIME
    }
}

impl Subscription {
    /// The next event or, for a reader that has missed it, a full snapshot if there is room for one.
    pub async fn next(&mut self) -> Option<Bytes> {
        let number = self.next_event;
        let event = self.recent.wait_for(|recent| number < recent.end).await.ok()?.get(number);
        if event.is_some() {
            self.next_event += 1;
            return event;
        }
        loop {
            let (bytes, next_event) = self.fanout.full_snapshot().await.ok()?;
            if next_event > number {
                self.next_event = next_event;
                return Some(bytes);
            }
            // The shared snapshot is older than the event that was missed.
            tokio::time::sleep(SNAPSHOT_LIFETIME).await;
        }
    }
}

impl RecentEvents {
    /// `None` stands for an event that was lost, which sends every stream back to a snapshot.
    fn push(&mut self, event: Option<Event>) {
        self.end += 1;
        while self.events.pop_front_if(|event| !is_fresh(event)).is_some() {}
        match event {
            Some(event) => self.events.push_back(event),
            None => self.events.clear(),
        }
    }

    fn get(&self, number: u64) -> Option<Bytes> {
        let first = self.end - self.events.len() as u64;
        let event = self.events.get(number.checked_sub(first)? as usize)?;
        is_fresh(event).then(|| event.bytes.clone())
    }
}

fn is_fresh(event: &Event) -> bool {
    clock::now() < event.written + EVENT_LIFETIME
}
