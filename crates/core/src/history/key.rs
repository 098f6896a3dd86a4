use std::ops::Range;

use super::span::{DAY, HOUR, Span, WEEK, YEAR};

/// Names a chunk: 2 bits of tier, 4 of lane and 24 of period, so a lane's chunks sort by time.
pub type ChunkKey = u32;

const PERIODS: i64 = 1 << 24;

/// Totals and groups are stored apart from the islands, whose peaks do not add up to theirs.
pub(super) const SUMS_LANE: u32 = 0;
/// Islands are spread over lanes, so that one island's year is not read with everyone else's.
pub(super) const ISLAND_LANES: Range<u32> = 1..9;

/// How finely a chunk tells the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tier {
    Changes = 1,
    Hours = 2,
    Days = 3,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Changes, Self::Hours, Self::Days];

    pub fn of(key: ChunkKey) -> Self {
        match key >> 28 {
            1 => Self::Changes,
            2 => Self::Hours,
            _ => Self::Days,
        }
    }

    /// The seconds that one entry sums up.
    pub fn grain(self) -> i64 {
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

    /// The seconds for which a chunk outlives its period.
    pub fn lifetime(self) -> i64 {
        if self == Self::Changes { WEEK } else { YEAR }
    }

    /// The chunk that holds `second`.
    pub fn key(self, lane: u32, second: i64) -> ChunkKey {
        let period = (second / self.period()).clamp(0, PERIODS - 1);
        (self as u32) << 28 | lane << 24 | period as u32
    }

    /// The chunks that hold `span`.
    pub fn keys(self, lane: u32, span: Span) -> Range<ChunkKey> {
        self.key(lane, span.from)..self.key(lane, span.to - 1) + 1
    }
}

pub(super) fn lane_of(key: ChunkKey) -> u32 {
    key >> 24 & 0xf
}

/// The time that a chunk covers.
pub(super) fn period_of(key: ChunkKey) -> Span {
    let seconds = Tier::of(key).period();
    let from = i64::from(key) % PERIODS * seconds;
    Span::new(from, from + seconds)
}
