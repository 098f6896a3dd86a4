//! Time zones, given as a function from a second to an offset, and calendar days in them.

use crate::history::span::{DAY, HOUR, Span, WEEK, floor};

/// A time zone over some span, as its offsets from UTC.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Zone {
    first: i64,
    /// Each second at which the clocks change, and the offset from then on.
    changes: Vec<(i64, i64)>,
}

impl Zone {
    /// Learns a zone by asking `offset_at` (slow, in a browser) for few seconds.
    pub fn over(span: Span, offset_at: &dyn Fn(i64) -> i64) -> Self {
        let mut zone = Self { first: offset_at(span.from), changes: Vec::new() };
        let mut at = span.from;
        while at < span.to {
            // No zone changes its clocks and back within a week.
            let (offset, mut later) = (zone.offset(at), at + WEEK);
            if offset_at(later) != offset {
                while later - at > 1 {
                    let middle = at.midpoint(later);
                    if offset_at(middle) == offset {
                        at = middle;
                    } else {
                        later = middle;
                    }
                }
                zone.changes.push((later, offset_at(later)));
            }
            at = later;
        }
        zone
    }

    /// The seconds by which clocks there are ahead of UTC.
    pub fn offset(&self, second: i64) -> i64 {
        self.changes.iter().rfind(|(at, _)| *at <= second).map_or(self.first, |(_, offset)| *offset)
    }

    /// What clocks there show, as seconds since they showed the start of 1970.
    pub fn wall(&self, second: i64) -> i64 {
        second + self.offset(second)
    }

    /// From 0 for Monday.
    pub fn weekday(&self, second: i64) -> usize {
        // 1970 began on a Thursday.
        (self.wall(second).div_euclid(DAY) + 3).rem_euclid(7) as usize
    }

    pub fn hour(&self, second: i64) -> usize {
        (self.wall(second).rem_euclid(DAY) / HOUR) as usize
    }

    /// The calendar day around `second`, which lasts 23 or 25 hours when the clocks change.
    pub fn day(&self, second: i64) -> Span {
        let midnight = floor(self.wall(second), DAY);
        Span::new(self.when_clocks_show(midnight), self.when_clocks_show(midnight + DAY))
    }

    /// The same time on the clocks there, so many calendar days later.
    pub fn days_later(&self, second: i64, days: i64) -> i64 {
        self.when_clocks_show(self.wall(second) + days * DAY)
    }

    /// The first second at which clocks there show `wall` or later.
    pub fn when_clocks_show(&self, wall: i64) -> i64 {
        let mut second = wall - self.first;
        for &(at, offset) in &self.changes {
            if second >= at {
                second = at.max(wall - offset);
            }
        }
        second
    }
}
