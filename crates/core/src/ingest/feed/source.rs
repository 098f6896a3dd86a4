//! One place that counts come from, and whether it is still alive.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::stream_order::{MOST_BEHIND, StreamOrder};
use super::{Delivery, FeedError};
use crate::wire::{Message, Notice, Notify, ReadError, Snapshot, fingerprint};
use crate::{Collector, Envelope, Evidence, Layout, Moment, name_key};

/// How long a poll may be overdue.
const OVERDUE: Duration = Duration::from_secs(20);
/// A reply that takes longer than this may have been held up since it was written.
const PROMPT_REPLY: Duration = Duration::from_millis(4500);
/// How long a stream with no heartbeat may be silent.
const SILENCE: Duration = Duration::from_secs(600);
/// How long retries get after a failure, so that one lost poll does not flash the board.
pub(super) const GRACE: Duration = Duration::from_secs(15);

/// What a source has said, and until when it is believed.
#[derive(Clone, Debug)]
pub struct Source {
    pub(super) collector: Collector,
    /// As of when it last gave something readable, in this visit.
    heard: Option<Moment>,
    /// It is stale from then on, unless it is heard again.
    pub(super) deadline: Moment,
    /// How long it may be silent, judging by how it last spoke.
    silence_timeout: Duration,
    has_failed: bool,
    /// Set until it is heard in this visit: remembered numbers are never live.
    pub(super) remembered_at: Option<Moment>,
    /// The fingerprint of the last text that was polled.
    pub(super) last_polled: Option<u64>,
    /// That of the text of its last dump, which stays the same under any layout.
    pub(super) last_dump_text: Option<u64>,
    order: StreamOrder,
    server: Option<SnapshotWriter>,
}

/// A collector, and how far its source can be trusted.
pub(crate) struct Witness<'a> {
    pub collector: &'a Collector,
    /// All of its reports are stale from this moment on.
    pub live_until: Moment,
    /// When it was last known to be up to date.
    pub vouched_at: Moment,
}

/// What a snapshot says of its writer.
#[derive(Clone, Debug)]
struct SnapshotWriter {
    clock_lead_ms: i64,
    layout: Option<u32>,
    notices: Vec<Notice>,
}

impl Source {
    pub(super) fn new(layout: Arc<Layout>) -> Self {
        Self {
            collector: Collector::new(layout),
            heard: None,
            deadline: Moment::default(),
            silence_timeout: SILENCE,
            has_failed: false,
            remembered_at: None,
            last_polled: None,
            last_dump_text: None,
            order: StreamOrder::default(),
            server: None,
        }
    }

    /// Notes that a stream to it has been opened.
    pub fn stream_opened(&mut self, asked_at: Moment) {
        self.order.start_over(asked_at);
    }

    /// Notes that it refused, hung, closed or could not be reached.
    pub fn fail(&mut self, now: Moment) {
        self.deadline = self.deadline.min(now + GRACE);
        self.has_failed = true;
    }

    /// Whether its last attempt failed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// As of when it last gave something readable, in this visit.
    pub fn heard(&self) -> Option<Moment> {
        self.heard
    }

    /// It is stale from this moment on.
    pub fn live_until(&self) -> Moment {
        self.deadline.min(self.remembered_at.unwrap_or(Moment::NEVER))
    }

    /// How long it may be silent, judging by how it last spoke.
    pub fn silence_timeout(&self) -> Duration {
        self.silence_timeout
    }

    /// Whether it sends snapshots, and so is never silent for long.
    pub fn sends_snapshots(&self) -> bool {
        self.server.is_some()
    }

    /// Whether it is a server whose layout is not the page's.
    pub fn has_another_layout(&self) -> bool {
        let own = self.collector.layout().fingerprint() as u32;
        self.server.as_ref().and_then(|server| server.layout).is_some_and(|layout| layout != own)
    }

    /// What the clock of a server that sends snapshots shows at `now`. Its history is in that time.
    pub fn own_time(&self, now: Moment) -> Moment {
        let lead_ms = self.server.as_ref().map_or(0, |server| server.clock_lead_ms);
        Moment::from_millis(now.millis().saturating_add(lead_ms))
    }

    /// What is wrong with its last dump.
    pub fn notices(&self) -> &[Notice] {
        let last_dump = self.collector.relays().dumps.last().map(|dump| &dump.notices);
        self.server.as_ref().map(|server| &server.notices).or(last_dump).map_or(&[], Vec::as_slice)
    }

    /// Until when an empty board counts as live. Even a dump of empty slots has to change.
    pub(crate) fn credible_until(&self) -> Moment {
        let last_dump = self.collector.relays().dumps.last().filter(|_| self.server.is_none());
        let stands_until = last_dump.map_or(Moment::NEVER, |dump| {
            let (changed_at, heard_at) = (dump.changed_at, dump.heard_at);
            Evidence::Relayed { changed_at, heard_at, residents: 0, trusted_for: Duration::MAX }
                .fresh_until()
        });
        self.live_until().min(stands_until)
    }

    pub(crate) fn witness(&self) -> Witness<'_> {
        // A stream that speaks only on a change confirms its counts by staying open.
        let is_listening = self.silence_timeout == SILENCE && !self.has_failed;
        let vouched_at = if is_listening { Moment::NEVER } else { self.heard.unwrap_or_default() };
        Witness { collector: &self.collector, live_until: self.live_until(), vouched_at }
    }

    /// Takes the `message` that was read from `text`.
    pub(super) fn take(
        &mut self,
        text: &str,
        mut message: Message,
        delivery: Delivery,
        now: Moment,
    ) -> Result<(), FeedError> {
        let polled = matches!(delivery, Delivery::Polled { .. }).then(|| fingerprint(text));
        let is_repeat = polled.is_some() && polled == self.last_polled;
        let written_at = self.written_at(&message, delivery, is_repeat, now)?;
        // A poll is read whole, and numbered events show any loss. A dump's waits start over.
        let has_missed_nothing = match &message {
            Message::Dump(_) => false,
            Message::Snapshot(snapshot) if snapshot.sequence.is_some() => true,
            _ => polled.is_some() && self.last_polled.is_some(),
        };
        if now >= self.deadline && !has_missed_nothing {
            self.collector.interrupt(self.deadline);
        }
        let mut envelope = Envelope { dump_trusted_for: Duration::MAX, ..Envelope::at(written_at) };
        match &mut message {
            Message::Query(_) => return Err(ReadError::no_dump(text).into()),
            Message::Dump(_) => {
                let this = Some(polled.unwrap_or_else(|| fingerprint(text)));
                let is_unchanged = std::mem::replace(&mut self.last_dump_text, this) == this;
                let last = self.collector.relays().dumps.last().filter(|_| is_unchanged);
                let modified_at = last.map_or(written_at, |last| last.changed_at.min(written_at));
                (envelope.written_at, envelope.modified_at) = (now, Some(modified_at));
                self.server = None;
            }
            Message::Reports(reports) => self.keep_only_news(reports, &mut envelope, polled, now),
            Message::Snapshot(_) if is_repeat && self.server.is_some() => {}
            Message::Snapshot(snapshot) => {
                self.server = Some(SnapshotWriter::of(snapshot, written_at))
            }
        }
        // A file that nobody updates gives the same reports at every poll, and they get no younger.
        if !is_repeat || matches!(message, Message::Dump(_)) {
            self.collector.receive(&message, &envelope, now)?;
        }

        let (heard, silence_timeout) = match delivery {
            Delivery::Polled { every, took, .. } => {
                (now - took.saturating_sub(PROMPT_REPLY), MOST_BEHIND.max(every + OVERDUE))
            }
            Delivery::Streamed { .. } if self.server.is_some() => (written_at, MOST_BEHIND),
            Delivery::Streamed { .. } | Delivery::Pasted => (now, SILENCE),
        };
        (self.heard, self.silence_timeout) = (Some(heard), silence_timeout);
        self.deadline = heard + silence_timeout;
        (self.last_polled, self.remembered_at, self.has_failed) = (polled, None, false);
        Ok(())
    }

    /// When a message was written, on our clock. A snapshot that is out of turn is refused.
    fn written_at(
        &mut self,
        message: &Message,
        delivery: Delivery,
        is_repeat: bool,
        now: Moment,
    ) -> Result<Moment, FeedError> {
        let was_seen_to_change = !is_repeat && self.heard.is_some() && now < self.deadline;
        match (message, delivery) {
            (Message::Snapshot(snapshot), Delivery::Streamed { began }) => {
                self.order.advance(snapshot, true)?;
                let written_at = self.order.written_at(snapshot, began, now).inspect_err(|_| {
                    self.order = StreamOrder::default();
                })?;
                // It follows the last one, so it is no older, however late it looks.
                Ok(written_at.max(self.heard.unwrap_or_default()))
            }
            (Message::Snapshot(snapshot), Delivery::Polled { dates, .. }) => {
                self.order.advance(snapshot, false)?;
                let ages = [Some(snapshot.time), dates.modified]
                    .map(|written| dates.age(written, was_seen_to_change));
                Ok(now - ages[0].max(ages[1]))
            }
            (Message::Dump(_), Delivery::Polled { dates, .. }) if self.heard.is_some() => {
                // Once it has been heard, a change of its own dates it better than our clock can.
                Ok(now - dates.age(dates.modified, true))
            }
            (_, Delivery::Polled { dates, .. }) => {
                Ok(now - dates.age(dates.modified, was_seen_to_change))
            }
            (_, Delivery::Streamed { .. } | Delivery::Pasted) => Ok(now),
        }
    }

    /// A polled list of reports goes on listing dead sensors, so only a changed count is news.
    fn keep_only_news(
        &mut self,
        reports: &mut Vec<Notify>,
        envelope: &mut Envelope,
        polled: Option<u64>,
        now: Moment,
    ) {
        let mut listed = HashSet::new();
        if polled.is_some() {
            // What is left of a list of several is still a relay's.
            envelope.relay = (reports.len() > 1).then(String::new);
            let is_known = |notify: &Notify| {
                let held = self.collector.find(&notify.island).and_then(|record| record.best(now));
                held.is_some_and(|held| held.count == notify.count)
            };
            // Of several reports of one island, the last counts.
            reports.reverse();
            reports.retain(|notify| listed.insert(name_key(&notify.island)) && !is_known(notify));
        }
        // Once forgotten, a dead sensor that is still listed would come back as news.
        self.collector.forget_silent(now, &|island| listed.contains(&name_key(&island.name)));
    }
}

impl SnapshotWriter {
    fn of(snapshot: &Snapshot, written_at: Moment) -> Self {
        Self {
            clock_lead_ms: snapshot.time.millis().saturating_sub(written_at.millis()),
            layout: snapshot.layout,
            notices: snapshot.notices.iter().cloned().map(Notice::FromServer).collect(),
        }
    }
}
