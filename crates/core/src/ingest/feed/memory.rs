//! What a page keeps of a source from one visit to the next.

use serde::{Deserialize, Serialize};

use super::Source;
use super::source::GRACE;
use crate::wire::Snapshot;
use crate::{LastDump, Moment, Relays};

/// Larger boards are not worth a browser's small store; only their last change is remembered.
const MOST_REMEMBERED: usize = 2000;

/// A source's last numbers and last change. Its moments are on the wall clock.
#[derive(Debug, Serialize, Deserialize)]
pub struct Memory {
    version: u8,
    deadline: Moment,
    last_change: Option<LastChange>,
    last_polled: Option<u64>,
    reports: Snapshot,
}

#[derive(Debug, Serialize, Deserialize)]
struct LastChange {
    fingerprint: u64,
    /// The fingerprint of the dump's text.
    text: Option<u64>,
    at: Moment,
}

impl Memory {
    const VERSION: u8 = 1;
}

impl Source {
    /// `wall` is what the wall clock shows at `now`.
    pub fn remember(&self, now: Moment, wall: Moment) -> Memory {
        let on_the_wall = |moment: Moment| moment - now.since(wall);
        let reporting = self.collector.records().filter(|it| !it.observations.is_empty());
        let fits = reporting.count() <= MOST_REMEMBERED;
        let reports =
            if fits { self.collector.snapshot(now) } else { Snapshot::new(now, true, Vec::new()) };
        let last_change = |dump: &LastDump| LastChange {
            fingerprint: dump.fingerprint,
            text: self.last_dump_text,
            at: on_the_wall(dump.changed_at),
        };
        Memory {
            version: Memory::VERSION,
            deadline: on_the_wall(self.deadline),
            last_change: self.collector.relays().dumps.last().map(last_change),
            last_polled: self.last_polled.filter(|_| fits),
            reports: Snapshot { time: wall, ..reports },
        }
    }

    /// Starts from an earlier visit's numbers, which are stale until the source is heard.
    pub fn recall(&mut self, memory: &Memory, now: Moment, wall: Moment) {
        if memory.version != Memory::VERSION {
            return;
        }
        // If the clock has been set back since, no time is known to have passed.
        let saved_at = now - wall.since(memory.reports.time);
        let on_our_clock = |moment: Moment| {
            saved_at + moment.since(memory.reports.time) - memory.reports.time.since(moment)
        };
        self.collector.restore_snapshot(&memory.reports, saved_at);
        let last_dump = |last: &LastChange| LastDump {
            relay: String::new(),
            fingerprint: last.fingerprint,
            changed_at: on_our_clock(last.at).min(saved_at),
            heard_at: saved_at,
            notices: Vec::new(),
        };
        let dumps = memory.last_change.iter().map(last_dump).collect();
        self.collector.restore_relays(Relays { dumps, ..Relays::default() });
        self.last_polled = memory.last_polled;
        self.last_dump_text = memory.last_change.as_ref().and_then(|last| last.text);
        // A stream may have changed anything while nobody listened. A poll is read whole.
        let listened_until =
            if self.last_polled.is_some() { Moment::NEVER } else { saved_at + GRACE };
        self.deadline = on_our_clock(memory.deadline).min(listened_until);
        self.remembered_at = Some(saved_at);
    }
}
