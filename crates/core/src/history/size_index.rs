//! The one chunk that knows how much is stored, and so what has to go.

use std::ops::Range;

use super::key::{ISLAND_LANES, SUMS_LANE, Tier, lane_of, period_of};
use super::numbers::{self, Reader};
use super::{ChunkKey, ChunkWrite, FormatError, chunk};

pub(super) const KEY: ChunkKey = 0;

/// The most that one source's history takes up, whatever the board.
pub const MAX_BYTES: u64 = 256 * MIB;

const MIB: u64 = 1 << 20;

/// What a tier may hold of islands or of sums. The two never crowd each other out.
fn budget(shelf: ChunkKey) -> u64 {
    MIB * match (Tier::of(shelf), lane_of(shelf) == SUMS_LANE) {
        (Tier::Changes, false) => 64,
        (Tier::Changes, true) => 47,
        (Tier::Hours, false) => 80,
        (Tier::Hours, true) => 32,
        (Tier::Days, false) => 30,
        (Tier::Days, true) => 2,
    }
}

/// The bytes in each period's sums and in its islands, under their first lane's key, in key order.
pub(super) struct SizeIndex {
    lines: Vec<[u64; 2]>,
    /// The lines that this save has added.
    opened: Vec<ChunkKey>,
}

impl SizeIndex {
    pub fn read(body: &[u8]) -> Result<Self, FormatError> {
        let (mut reader, mut lines) = (Reader(body), Vec::new());
        while !reader.is_done() {
            lines.push([reader.number()?, reader.number()?]);
        }
        Ok(Self { lines, opened: Vec::new() })
    }

    /// Notes that a chunk's body changed in size.
    pub fn resize(&mut self, chunk: ChunkKey, old: usize, new: usize) {
        let key = u64::from(Tier::of(chunk).key(lanes(chunk).start, period_of(chunk).from));
        let at = self.lines.iter().take_while(|[line, _]| *line < key).count();
        if self.lines.get(at).is_none_or(|[line, _]| *line != key) {
            self.lines.insert(at, [key, 0]);
            self.opened.push(key as ChunkKey);
        }
        self.lines[at][1] = (self.lines[at][1] + new as u64).saturating_sub(old as u64);
    }

    /// Deletes what is too old or, counting from the newest, over budget. Then writes the size_index.
    ///
    /// Age takes only one period for each that is added, so a clock that jumps ahead cannot wipe the history.
    pub fn settle(mut self, now: i64, writes: &mut Vec<ChunkWrite>) {
        let (mut shelf, mut used) = (None, 0);
        for at in (0..self.lines.len()).rev() {
            let (key, bytes) = (self.lines[at][0] as ChunkKey, self.lines[at][1]);
            let (tier, period) = (Tier::of(key), period_of(key));
            if shelf.replace(shelf_of(key)) != Some(shelf_of(key)) {
                used = 0;
            }
            used = bytes.saturating_add(used);
            let is_oldest = at == 0 || shelf_of(self.lines[at - 1][0] as ChunkKey) != shelf_of(key);
            let is_replaced =
                is_oldest && self.opened.iter().any(|&it| shelf_of(it) == shelf_of(key));
            if used > budget(key) || is_replaced && period.to + tier.lifetime() <= now {
                self.lines.remove(at);
                lanes(key)
                    .for_each(|lane| writes.push(ChunkWrite::Delete(tier.key(lane, period.from))));
            }
        }
        let mut size_index = chunk::start(KEY);
        numbers::write(&mut size_index, self.lines.as_flattened());
        writes.push(ChunkWrite::Put(KEY, size_index));
    }
}

fn shelf_of(key: ChunkKey) -> (Tier, u32) {
    (Tier::of(key), lane_of(key))
}

/// The lanes that share a line with this chunk.
fn lanes(key: ChunkKey) -> Range<u32> {
    if lane_of(key) == SUMS_LANE { SUMS_LANE..ISLAND_LANES.start } else { ISLAND_LANES }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::HOUR;

    #[test]
    fn the_budgets_leave_room_for_headers_within_the_stated_bound() {
        let shelves = Tier::ALL.iter().flat_map(|tier| [tier.key(0, 0), tier.key(1, 0)]);
        assert_eq!(shelves.map(budget).sum::<u64>(), MAX_BYTES - MIB);
    }

    #[test]
    fn over_budget_the_oldest_islands_go_and_the_totals_stay() {
        let mut size_index = SizeIndex::read(&[]).unwrap();
        for hour in 0..3 {
            size_index.resize(Tier::Changes.key(SUMS_LANE, hour * HOUR), 0, 1 << 20);
            size_index.resize(Tier::Changes.key(2, hour * HOUR), 0, 15 << 20);
            size_index.resize(Tier::Changes.key(7, hour * HOUR), 0, 15 << 20);
        }
        let mut writes = Vec::new();
        size_index.settle(3 * HOUR, &mut writes);
        writes.pop();
        let oldest: Vec<_> =
            ISLAND_LANES.map(|lane| ChunkWrite::Delete(Tier::Changes.key(lane, 0))).collect();
        assert_eq!(writes, oldest);
    }
}
