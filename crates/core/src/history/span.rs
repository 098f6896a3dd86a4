//! Time as history knows it: whole seconds since 1970.

use crate::Moment;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
pub const WEEK: i64 = 7 * DAY;
pub const YEAR: i64 = 366 * DAY;

/// The seconds since 1970 from `from` up to, but not including, `to`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub from: i64,
    pub to: i64,
}

/// The second that holds `moment`. History knows nothing finer.
pub fn second(moment: Moment) -> i64 {
    moment.millis() / 1000
}

impl Span {
    pub const fn new(from: i64, to: i64) -> Self {
        Self { from, to }
    }

    /// The `seconds` that end at `to`.
    pub const fn before(to: i64, seconds: i64) -> Self {
        Self::new(to - seconds, to)
    }

    pub fn seconds(self) -> i64 {
        (self.to - self.from).max(0)
    }

    pub fn is_empty(self) -> bool {
        self.to <= self.from
    }

    pub fn contains(self, second: i64) -> bool {
        self.from <= second && second < self.to
    }

    pub fn shifted(self, seconds: i64) -> Self {
        Self::new(self.from + seconds, self.to + seconds)
    }

    /// The part that is also in `other`.
    pub fn within(self, other: Self) -> Self {
        Self::new(self.from.max(other.from), self.to.min(other.to))
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.within(other).is_empty()
    }

    /// The shortest span that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self::new(self.from.min(other.from), self.to.max(other.to))
    }

    /// The parts before and after `other`, either of which may be empty.
    pub fn without(self, other: Self) -> [Self; 2] {
        [Self::new(self.from, self.to.min(other.from)), Self::new(self.from.max(other.to), self.to)]
    }

    /// Widened to multiples of `step`.
    pub fn rounded_out(self, step: i64) -> Self {
        Self::new(floor(self.from, step), floor(self.to + step - 1, step))
    }

    /// Narrowed to multiples of `step`, which may leave it empty.
    pub fn rounded_in(self, step: i64) -> Self {
        Self::new(floor(self.from + step - 1, step), floor(self.to, step))
    }
}

/// The last multiple of `step` at or before `second`.
pub fn floor(second: i64, step: i64) -> i64 {
    second - second.rem_euclid(step)
}
