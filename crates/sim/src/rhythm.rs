//! How busy the grid is through the day and the week.

use std::f64::consts::TAU;

use islewatch_core::Moment;

/// Second Life Time in the summer of 2008, when every run takes place.
const SLT_OFFSET_HOURS: f64 = -7.0;

/// A daily wave with a weekly swell, around an average of 1.
pub(crate) struct Rhythm {
    /// The busiest hour of the day, in SLT.
    pub peak_hour: f64,
    pub daily_swing: f64,
    /// How far Saturday night rises above the average, and Wednesday noon falls below it.
    pub weekly_swing: f64,
}

impl Rhythm {
    pub fn at(&self, now: Moment) -> f64 {
        let hours = now.millis() as f64 / 3_600_000.0 + SLT_OFFSET_HOURS;
        let wave = |peak: f64, period: f64| libm::cos(TAU * (hours - peak) / period);
        // 1970 began on a Thursday, so its first Saturday ended at hour 72.
        (1.0 + self.daily_swing * wave(self.peak_hour, 24.0))
            * (1.0 + self.weekly_swing * wave(72.0, 168.0))
    }
}
