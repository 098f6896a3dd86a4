//! The one door through which every message comes, and what can be read back.

mod dumps;
mod relays;
mod reports;
mod sensors;
mod snapshots;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

pub use relays::{LastDump, Relays};

use super::IslandRecord;
use super::roster::Roster;
use crate::wire::{Dump, Header, Message};
use crate::{IslandId, Layout, Moment, REPORT_LIFETIME};

/// What every reporter last said of every island. The server, the simulation, `decode` and each
/// source of a page keep one.
#[derive(Clone, Debug)]
pub struct Collector {
    roster: Box<Roster>,
    relays: Relays,
    changed: Changed,
}

/// What is known of a message besides its text.
#[derive(Clone, Debug)]
pub struct Envelope {
    /// When it was written, as far as that is known, on the collector's clock.
    pub written_at: Moment,
    /// When a dump last changed, if a web server says.
    pub modified_at: Option<Moment>,
    /// How long a dump holds unless it is sent again.
    pub dump_trusted_for: Duration,
    /// The key of the object that sent it, or its mail address.
    pub sender: Option<String>,
    /// The name that the sender gave itself as a relay.
    pub relay: Option<String>,
    /// Whether the sender has registered a URL.
    pub is_registered: bool,
    /// Where the sender stands.
    pub place: Header,
}

/// The islands whose records may differ from what they were.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Changed {
    /// An island may be listed more than once.
    These(Vec<IslandId>),
    /// Any of them, and some may be gone.
    All,
}

/// A message named a new island when the collector was full of fresh ones. The rest of it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyIslands;

impl Envelope {
    /// For a message of which only the time is known.
    pub fn at(written_at: Moment) -> Self {
        Self {
            written_at,
            modified_at: None,
            dump_trusted_for: REPORT_LIFETIME,
            sender: None,
            relay: None,
            is_registered: false,
            place: Header::default(),
        }
    }
}

impl Collector {
    pub fn new(layout: Arc<Layout>) -> Self {
        Self {
            roster: Roster::new(layout).into(),
            relays: Relays::default(),
            changed: Changed::All,
        }
    }

    /// Takes a message of any kind. A query holds no counts, and changes nothing.
    pub fn receive(
        &mut self,
        message: &Message,
        envelope: &Envelope,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        match message {
            Message::Reports(reports) => self.take_reports(reports, envelope, now),
            Message::Dump(reading) => self.take_dump(reading, envelope, now),
            Message::Snapshot(snapshot) => self.take_snapshot(snapshot, envelope.written_at, now),
            Message::Query(_) => Ok(()),
        }
    }

    /// What has changed since this was last called.
    pub fn take_changed(&mut self) -> Changed {
        std::mem::replace(&mut self.changed, Changed::These(Vec::new()))
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.roster.layout
    }

    pub fn relays(&self) -> &Relays {
        &self.relays
    }

    /// The island of this label or region name.
    pub fn find(&self, name: &str) -> Option<&IslandRecord> {
        self.roster.find(name).map(|index| &self.roster[index])
    }

    pub fn get(&self, id: &IslandId) -> Option<&IslandRecord> {
        self.roster.find_by_id(id).map(|index| &self.roster[index])
    }

    /// The layout's islands in slot order, then the unlisted ones in natural order.
    pub fn records(&self) -> impl Iterator<Item = &IslandRecord> {
        self.listed().iter().chain(self.unlisted().map(|(_, record)| record))
    }

    /// The dump as of `now`, in which a stale island has no report.
    pub fn dump(&self, now: Moment) -> Dump {
        let cell = |record: &IslandRecord| {
            record.best(now).filter(|report| report.is_fresh(now)).map(|report| report.count)
        };
        let groups = self.layout().groups().iter();
        let sections = groups.map(|group| self.listed()[group.slots.clone()].iter().map(cell));
        Dump { sections: sections.map(Iterator::collect).collect() }
    }

    pub(crate) fn listed(&self) -> &[IslandRecord] {
        &self.roster.records()[..self.layout().islands().len()]
    }

    /// In natural order, each with the key that orders it.
    pub(crate) fn unlisted(&self) -> impl Iterator<Item = (&str, &IslandRecord)> {
        self.roster.unlisted()
    }

    fn note_change(&mut self, index: usize) {
        if let Changed::These(islands) = &mut self.changed {
            islands.push(self.roster[index].island.id.clone());
        }
    }
}
