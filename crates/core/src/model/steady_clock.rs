//! Time for judging ages, on a machine whose clock may be set back.

use std::time::Duration;

use crate::Moment;

/// The two clocks drift and are rounded, so only a larger difference is a step.
const TOLERANCE: Duration = Duration::from_secs(1);

/// The wall clock, except that it never runs backwards, which would make old numbers young.
///
/// The monotonic clock alone will not do, since it stops while the machine sleeps.
#[derive(Clone, Debug, Default)]
pub struct SteadyClock {
    /// How far the wall clock has been set back in all.
    set_back: Duration,
    /// What the wall clock showed when the monotonic one was at zero, as of the last reading.
    wall_at_zero: Moment,
    latest: Moment,
    skipped: Duration,
}

impl SteadyClock {
    /// Goes on from an earlier run, whose clock had been set back by this much in all.
    pub fn resume(set_back: Duration) -> Self {
        Self { set_back, ..Self::default() }
    }

    /// How far the steady time is ahead of the wall clock.
    pub fn set_back(&self) -> Duration {
        self.set_back
    }

    /// The steady time, given what the machine's two clocks show now.
    pub fn read(&mut self, wall: Moment, monotonic: Duration) -> Moment {
        let wall_at_zero = wall - monotonic;
        let step_back = self.wall_at_zero.since(wall_at_zero);
        if step_back > TOLERANCE {
            self.set_back += step_back;
        }
        self.skipped = wall_at_zero.since(self.wall_at_zero);
        self.wall_at_zero = wall_at_zero;
        self.latest = self.latest.max(wall + self.set_back);
        self.latest
    }

    /// How far the last reading leapt ahead, if it did: the machine slept, or its clock was set forward.
    pub fn leap(&self) -> Option<Duration> {
        Some(self.skipped).filter(|skipped| *skipped > TOLERANCE)
    }

    /// A steady moment as the wall clock, the way it is now set, would show it.
    pub fn on_the_wall(&self, steady: Moment) -> Moment {
        steady - self.set_back
    }
}
