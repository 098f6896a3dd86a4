use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::relays::fingerprint;
use crate::wire::{Entry, Message, Notice, Notify, ReadError, Snapshot};
use crate::{Collector, LastChange, Layout, Moment, name_key};

/// How long a poll may be overdue, or a beating stream silent. With the page's one-second tick, that is stale within 30 s.
const OVERDUE: Duration = Duration::from_secs(20);
const MISSED_BEATS: Duration = Duration::from_secs(25);
/// How long a stream with no heartbeat may be silent.
const SILENCE: Duration = Duration::from_secs(600);
/// How long retries get after a failure, so that one lost poll does not flash the board.
const GRACE: Duration = Duration::from_secs(15);
/// Larger boards are not worth a browser's small store; only their last change is remembered.
const MOST_REMEMBERED: usize = 2000;

/// One place that counts come from, and whether it is still alive.
#[derive(Clone, Debug)]
pub struct Source {
    collector: Collector,
    /// When it last gave something readable.
    heard: Option<Moment>,
    /// It is stale from then on, unless it is heard again.
    deadline: Moment,
    /// How long it may be silent, judging by how it last spoke.
    patience: Duration,
    /// Set until it is heard in this visit: remembered numbers are never live.
    remembered_at: Option<Moment>,
    last_polled: Option<u64>,
    clock_lead_ms: i64,
    notices: Vec<Notice>,
    failure: Option<String>,
}

/// How a text arrived, which says how soon the next is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Polled { every: Duration },
    Streamed,
}

/// What is kept of a source from one visit to the next.
#[derive(Debug, Serialize, Deserialize)]
pub struct Memory {
    version: u8,
    deadline: Moment,
    last_change: Option<LastChange>,
    last_polled: Option<u64>,
    reports: Snapshot,
}

impl Memory {
    const VERSION: u8 = 1;
}

impl Source {
    pub fn new(layout: Arc<Layout>) -> Self {
        Self {
            collector: Collector::new(layout),
            heard: None,
            deadline: Moment::default(),
            patience: SILENCE,
            remembered_at: None,
            last_polled: None,
            clock_lead_ms: 0,
            notices: Vec::new(),
            failure: None,
        }
    }

    /// Takes the `message` that was read from `text`.
    pub(crate) fn take(
        &mut self,
        text: &str,
        message: Message,
        delivery: Delivery,
        now: Moment,
    ) -> Result<(), ReadError> {
        if now >= self.deadline {
            self.collector.interrupt(self.deadline);
        }
        let polled = (delivery != Delivery::Streamed).then(|| fingerprint(text));
        // A file that nobody updates gives the same report at every poll, and it gets no younger.
        let repeated = polled.is_some() && polled == self.last_polled;
        let patience = match (delivery, &message) {
            (Delivery::Polled { every }, _) => MISSED_BEATS.max(every + OVERDUE),
            (Delivery::Streamed, Message::Snapshot(_)) => MISSED_BEATS,
            (Delivery::Streamed, _) => SILENCE,
        };
        match message {
            Message::Query(_) => return Err(ReadError::no_dump(text)),
            Message::Dump(reading) => {
                self.collector.take_dump("", &reading.dump, now, Duration::MAX)?;
                self.notices = reading.notices;
            }
            _ if repeated => {}
            Message::Reports(reports) if polled.is_some() => self.take_changed(&reports, now)?,
            Message::Reports(reports) => {
                reports.iter().try_for_each(|it| self.collector.notify(it, now))?;
                self.collector.forget_others(now, &|_| false);
            }
            Message::Snapshot(snapshot) => {
                self.clock_lead_ms = snapshot.time.millis().saturating_sub(now.millis());
                self.collector.take_snapshot(&snapshot, now)?;
                self.notices = snapshot.notices.into_iter().map(Notice::FromServer).collect();
            }
        }
        self.last_polled = polled;
        self.heard = Some(now);
        self.deadline = now + patience;
        self.patience = patience;
        self.remembered_at = None;
        self.failure = None;
        Ok(())
    }

    /// A polled list of reports goes on listing dead sensors, so only a changed count is news.
    fn take_changed(&mut self, reports: &[Notify], now: Moment) -> Result<(), ReadError> {
        let mut listed = HashSet::new();
        for report in reports.iter().rev().filter(|it| listed.insert(name_key(&it.island))) {
            if self.collector.get(&report.island).is_none_or(|(_, held)| held.count != report.count)
            {
                self.collector.notify(report, now)?;
            }
        }
        // Once forgotten, a dead sensor that is still listed would come back as news.
        self.collector.forget_others(now, &|island| listed.contains(&name_key(&island.name)));
        Ok(())
    }

    /// Says that this is our own server, whose stream is never silent, even before it has spoken.
    pub(crate) fn expect_heartbeat(&mut self) {
        self.patience = MISSED_BEATS;
    }

    /// What the clock of a server that sends snapshots shows at `now`. Its history is in that time.
    pub fn own_time(&self, now: Moment) -> Moment {
        Moment::from_millis(now.millis().saturating_add(self.clock_lead_ms))
    }

    pub(crate) fn fail(&mut self, why: String, now: Moment) {
        self.deadline = self.deadline.min(now + GRACE);
        self.failure = Some(why);
    }

    /// The source is stale from this moment on.
    pub fn live_until(&self) -> Moment {
        self.deadline.min(self.remembered_at.unwrap_or(Moment::NEVER))
    }

    /// When to give up on a silent stream that was opened at `opened`.
    pub fn stream_is_dead_at(&self, opened: Moment) -> Moment {
        self.heard.map_or(opened, |heard| heard.max(opened)) + self.patience
    }

    pub fn collector(&self) -> &Collector {
        &self.collector
    }

    /// When it last gave something readable, in this visit.
    pub fn heard(&self) -> Option<Moment> {
        self.heard
    }

    /// What is wrong with its last dump.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Why its last attempt failed.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn remember(&self, now: Moment) -> Memory {
        let fits = self.collector.reports().nth(MOST_REMEMBERED).is_none();
        Memory {
            version: Memory::VERSION,
            deadline: self.deadline,
            last_change: self.collector.relays.0.first().cloned(),
            last_polled: self.last_polled.filter(|_| fits),
            reports: if fits {
                self.collector.snapshot(now)
            } else {
                Snapshot::new(now, true, Vec::new())
            },
        }
    }

    /// Starts from an earlier visit's numbers, which are stale until the source is heard.
    pub(crate) fn recall(&mut self, memory: &Memory, now: Moment) {
        // If the clock has been set back since, no time is known to have passed.
        let set_back = memory.reports.time.since(now);
        let saved = memory.reports.time - set_back;
        let refile =
            |entry: &Entry| self.collector.refile(entry.to_island(), entry.to_report(saved));
        if memory.version == Memory::VERSION
            && memory.reports.islands.iter().try_for_each(refile).is_ok()
        {
            let last_change = memory.last_change.clone();
            self.collector
                .relays
                .0
                .extend(last_change.map(|it| LastChange { at: it.at - set_back, ..it }));
            self.last_polled = memory.last_polled;
            self.deadline = memory.deadline - set_back;
            self.remembered_at = Some(saved);
        }
    }
}
