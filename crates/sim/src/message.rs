use std::collections::VecDeque;
use std::sync::Arc;

use islewatch_core::Moment;

/// How many messages of each kind stay readable.
const KEPT_PER_KIND: usize = 24;

/// Something one object sent to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Counts up from 0 through the run.
    pub id: u64,
    pub kind: Kind,
    pub from: Node,
    pub to: Node,
    pub sent: Moment,
    /// Exactly what the receiver reads.
    pub text: Arc<str>,
}

impl Message {
    /// Its text without a mail's header.
    pub fn body(&self) -> &str {
        body_of(&self.text)
    }
}

pub(crate) fn body_of(text: &str) -> &str {
    let after_header = text.strip_prefix("Object-Name:").and_then(|rest| rest.split_once("\n\n"));
    after_header.map_or(text, |(_header, body)| body)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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

/// The latest messages. Kinds are kept apart, so that a flood of one does not hide the others.
#[derive(Default)]
pub struct Log {
    by_kind: [VecDeque<Message>; Kind::Refusal as usize + 1],
    total: u64,
}

impl Log {
    /// How many messages the run has seen.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The kept messages of one kind, newest first.
    pub fn of(&self, kind: Kind) -> impl Iterator<Item = &Message> {
        self.by_kind[kind as usize].iter().rev()
    }

    /// All kept messages, in no order.
    pub fn kept(&self) -> impl Iterator<Item = &Message> {
        self.by_kind.iter().flatten()
    }

    /// All kept messages, newest first.
    pub fn latest(&self) -> Vec<&Message> {
        let mut all: Vec<_> = self.kept().collect();
        all.sort_unstable_by_key(|message| std::cmp::Reverse(message.id));
        all
    }

    pub(crate) fn note(
        &mut self,
        sent: Moment,
        kind: Kind,
        from: Node,
        to: Node,
        text: impl Into<Arc<str>>,
    ) {
        let kept = &mut self.by_kind[kind as usize];
        if kept.len() == KEPT_PER_KIND {
            kept.pop_front();
        }
        kept.push_back(Message { id: self.total, kind, from, to, sent, text: text.into() });
        self.total += 1;
    }
}
