//! The server's time. Ages and order are judged on a clock that is never set back.

use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use islewatch_core::{Moment, SteadyClock};

static CLOCK: LazyLock<(Mutex<SteadyClock>, Instant)> =
    LazyLock::new(|| (Mutex::default(), Instant::now()));

/// One moment on both clocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// The steady time, in which reports are dated and stored.
    pub now: Moment,
    /// How far that is ahead of the wall clock.
    pub set_back: Duration,
}

impl Time {
    /// The time that people, mail and history go by.
    pub fn wall(self) -> Moment {
        self.now - self.set_back
    }
}

pub fn read() -> Time {
    let (clock, started) = &*CLOCK;
    let mut clock = clock.lock().unwrap();
    let wall = Moment::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Time { now: clock.read(wall, started.elapsed()), set_back: clock.set_back() }
}

pub fn now() -> Moment {
    read().now
}

pub fn on_the_wall(steady: Moment) -> Moment {
    steady - read().set_back
}

/// Goes on from the last run's latest time, and returns whether the time since then is known.
///
/// It is not if the wall clock was set back meanwhile.
pub fn resume(last: Time) -> bool {
    let behind = last.wall().since(read().wall());
    *CLOCK.0.lock().unwrap() = SteadyClock::resume(last.set_back + behind);
    behind.is_zero()
}
