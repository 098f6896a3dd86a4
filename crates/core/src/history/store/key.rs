//! Which chunk holds what.

use std::ops::Range;

use crate::history::span::{DAY, HOUR, Span, WEEK, YEAR};

/// Names a chunk: 2 bits of tier, 4 of shard and 24 of period, so a shard's chunks sort by time.
pub type ChunkKey = u32;

/// The chunk that describes the store as a whole.
pub const INDEX_KEY: ChunkKey = 0;
/// A damaged chunk is kept under its key plus the start of this range.
pub const SET_ASIDE: Range<ChunkKey> = 1 << 30..1 << 31;

/// Totals and groups are stored apart from the islands, whose peaks do not add up to theirs.
pub const SUMS_SHARD: u32 = 0;
/// Islands are spread over shards, so that one island's year is not read with everyone else's.
pub const ISLAND_SHARDS: Range<u32> = 1..9;
/// The index has no period, so a damaged one is set aside in this shard of the hour in which it was found.
pub const INDEX_SHARD: u32 = 15;

const PERIODS: i64 = 1 << 24;

/// How finely a chunk tells the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Changes = 1,
    Hours = 2,
    Days = 3,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Changes, Self::Hours, Self::Days];

    pub fn of(key: ChunkKey) -> Self {
        match key >> 28 & 0b11 {
            1 => Self::Changes,
            2 => Self::Hours,
            _ => Self::Days,
        }
    }

    /// The seconds that one entry sums up.
    pub fn resolution(self) -> i64 {
        match self {
            Self::Changes => 1,
            Self::Hours => HOUR,
            Self::Days => DAY,
        }
    }

    /// The seconds that one chunk covers.
    pub fn period(self) -> i64 {
        match self {
            Self::Changes => HOUR,
            Self::Hours => DAY,
            Self::Days => 8 * DAY,
        }
    }

    /// The chunk that holds `second`.
    pub fn key(self, shard: u32, second: i64) -> ChunkKey {
        let period = (second / self.period()).clamp(0, PERIODS - 1);
        (self as u32) << 28 | shard << 24 | period as u32
    }

    /// The chunks that hold `span`, which is not empty.
    pub fn keys(self, shard: u32, span: Span) -> Range<ChunkKey> {
        self.key(shard, span.from)..self.key(shard, span.to - 1) + 1
    }
}

/// The shard in which an island's tracks are written.
pub fn shard_for(id: &str) -> u32 {
    let hash = id.bytes().fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % 65_521);
    ISLAND_SHARDS.start + hash % ISLAND_SHARDS.len() as u32
}

pub fn shard_of(key: ChunkKey) -> u32 {
    key >> 24 & 0xf
}

/// The time that a chunk covers.
pub fn period_of(key: ChunkKey) -> Span {
    let seconds = Tier::of(key).period();
    let from = i64::from(key) % PERIODS * seconds;
    Span::new(from, from + seconds)
}

/// Whether a chunk is older than its tier keeps anything for.
pub fn has_expired(key: ChunkKey, now: i64) -> bool {
    let lifetime = if Tier::of(key) == Tier::Changes { WEEK } else { YEAR };
    period_of(key).to + lifetime <= now
}

/// The range that holds one key.
pub fn only(key: ChunkKey) -> Range<ChunkKey> {
    key..key + 1
}
