//! The prim that collects the reports.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::wire::{Dump, Query};
use islewatch_core::{Collector, Moment};

use super::letter::Letter;
use crate::packet::{Node, PacketKind};
use crate::seeded_rng::SeededRng;
use crate::sensor::header;
use crate::world::{World, collect};

pub const INBOX_SIZE: usize = 100;
pub const MAIL_SCRIPTS: usize = 16;
const IDLE_CHECK: Duration = Duration::from_millis(2500);
const FAST_CHECK: Duration = Duration::from_millis(250);
const EMPTY_CHECKS_BEFORE_IDLE: u8 = 10;
const SLEEP_AFTER_SENDING: Duration = Duration::from_secs(20);

/// The prim that holds an inbox, core's collector and the mail scripts.
pub struct Station {
    pub online: bool,
    /// The sections of the dump that it answers for.
    pub sections: Range<usize>,
    /// Mails that found the inbox full.
    pub bounced: u64,
    pub(crate) collector: Collector,
    index: usize,
    key: String,
    header: String,
    inbox: VecDeque<Letter>,
    fast_checks_left: u8,
    scripts_wake: [Moment; MAIL_SCRIPTS],
    next_script: usize,
}

impl Station {
    pub(super) fn start(
        index: usize,
        sections: Range<usize>,
        world: &mut World,
        rng: &mut SeededRng,
    ) -> Self {
        let station = Self {
            online: true,
            sections,
            bounced: 0,
            collector: Collector::new(Arc::clone(&world.layout)),
            index,
            key: rng.key(),
            header: header("ResCtr Server", "Mouse Point", rng).to_string(),
            inbox: VecDeque::new(),
            fast_checks_left: 0,
            scripts_wake: [Moment::default(); MAIL_SCRIPTS],
            next_script: 0,
        };
        station.announce_key(world);
        station
    }

    /// Mails waiting in the inbox.
    pub fn waiting(&self) -> usize {
        self.inbox.len()
    }

    pub fn checks_every(&self) -> Duration {
        if self.is_checking_fast() { FAST_CHECK } else { IDLE_CHECK }
    }

    pub fn is_checking_fast(&self) -> bool {
        self.fast_checks_left > 0
    }

    /// Which mail scripts are asleep after sending.
    pub fn busy_scripts(&self, now: Moment) -> [bool; MAIL_SCRIPTS] {
        self.scripts_wake.map(|wakes| now < wakes)
    }

    pub fn dump(&self, now: Moment) -> Dump {
        Dump { sections: self.collector.dump(now).sections.drain(self.sections.clone()).collect() }
    }

    /// The inbox belongs to the grid, so it outlives a reset.
    pub(super) fn reset(&mut self, world: &mut World) {
        self.collector = Collector::new(Arc::clone(&world.layout));
        self.fast_checks_left = 0;
        self.announce_key(world);
    }

    pub(super) fn deliver(&mut self, letter: Letter, world: &mut World) {
        if self.inbox.len() < INBOX_SIZE {
            self.inbox.push_back(letter);
        } else {
            self.bounced += 1;
            world.note(PacketKind::Refusal, Node::Inbox(self.index), letter.from, letter.text);
        }
    }

    /// Reads one mail. A report is stored; a query is returned, to be answered.
    pub(super) fn check(&mut self) -> Option<Query> {
        let Some(letter) = self.inbox.pop_front_if(|_| self.online) else {
            self.fast_checks_left = self.fast_checks_left.saturating_sub(1);
            return None;
        };
        self.fast_checks_left = EMPTY_CHECKS_BEFORE_IDLE;
        collect(&mut self.collector, letter.body(), letter.written);
        Query::read(letter.body())
    }

    /// Hands the dump to the next mail script, and says which, and when it will be awake to send it.
    pub(super) fn answer(&mut self, query: &Query, now: Moment) -> (usize, Moment, Letter) {
        let script = self.next_script;
        self.next_script = (script + 1) % MAIL_SCRIPTS;
        let sends = now.max(self.scripts_wake[script]);
        self.scripts_wake[script] = sends + SLEEP_AFTER_SENDING;
        let text = format!("{}{}", self.header, query.answer(&self.dump(now)));
        (script, sends, Letter::new(Node::Collector(self.index), now, &text))
    }

    fn announce_key(&self, world: &mut World) {
        world.note(
            PacketKind::Notice,
            Node::Collector(self.index),
            Node::Owner,
            format!("Server key: {}", self.key),
        );
    }
}
