//! What the simulated objects send each other, and the log of it.

use std::collections::VecDeque;
use std::sync::Arc;

use islewatch_core::Moment;

/// How many packets of each kind stay readable.
const KEPT_PER_KIND: usize = 24;

/// Something one object sent to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    /// Counts up from 0 through the run.
    pub id: u64,
    pub kind: PacketKind,
    pub from: Node,
    pub to: Node,
    pub sent: Moment,
    /// Exactly what the receiver reads.
    pub text: Arc<str>,
}

impl Packet {
    /// Its text without a mail's header.
    pub fn body(&self) -> &str {
        body_of(&self.text)
    }
}

pub(crate) fn body_of(text: &str) -> &str {
    let after_header = text.strip_prefix("Object-Name:").and_then(|rest| rest.split_once("\n\n"));
    after_header.map_or(text, |(_header, body)| body)
}

/// What a packet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PacketKind {
    Report,
    Query,
    Dump,
    /// A relay's cache, served to a HUD.
    Reading,
    Registration,
    /// A server's consent, or an object's announcement.
    Notice,
    /// A bounce, a denied URL, a throttled call, or any answer but 200.
    Refusal,
}

impl PacketKind {
    /// Names it to styles and tests.
    pub fn name(self) -> &'static str {
        match self {
            Self::Report => "report",
            Self::Query => "query",
            Self::Dump => "dump",
            Self::Reading => "reading",
            Self::Registration => "registration",
            Self::Notice => "notice",
            Self::Refusal => "refusal",
        }
    }
}

/// A sender or receiver, numbered from 0 among its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    Sensor(usize),
    Inbox(usize),
    Collector(usize),
    /// Numbered within its collector.
    MailScript(usize),
    Relay(usize),
    Hud(usize),
    /// The region that hosts a sensor.
    Region(usize),
    Server,
    /// Whoever owns the collector and hears what it says.
    Owner,
}

/// The latest packets. Kinds are kept apart, so that a flood of one does not hide the others.
#[derive(Default)]
pub struct Log {
    by_kind: [VecDeque<Packet>; PacketKind::Refusal as usize + 1],
    total: u64,
}

impl Log {
    /// How many packets the run has seen.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The kept packets of one kind, newest first.
    pub fn of(&self, kind: PacketKind) -> impl Iterator<Item = &Packet> {
        self.by_kind[kind as usize].iter().rev()
    }

    /// All kept packets, in no order.
    pub fn kept(&self) -> impl Iterator<Item = &Packet> {
        self.by_kind.iter().flatten()
    }

    /// All kept packets, newest first.
    pub fn latest(&self) -> Vec<&Packet> {
        let mut all: Vec<_> = self.kept().collect();
        all.sort_unstable_by_key(|packet| std::cmp::Reverse(packet.id));
        all
    }

    pub(crate) fn note(
        &mut self,
        sent: Moment,
        kind: PacketKind,
        from: Node,
        to: Node,
        text: impl Into<Arc<str>>,
    ) {
        let kept = &mut self.by_kind[kind as usize];
        if kept.len() == KEPT_PER_KIND {
            kept.pop_front();
        }
        kept.push_back(Packet { id: self.total, kind, from, to, sent, text: text.into() });
        self.total += 1;
    }
}
