//! Every string that a user of the page reads. The messages are in `text/en`, in Fluent's syntax.

mod islands;
mod message;
mod problems;

use std::time::Duration;

#[doc(hidden)]
pub use message::messages;

pub use self::islands::{island_detail, island_reason, island_sentence, subtotal};
pub use self::problems::Worded;

/// The words of a message in the catalogue, whose key has `_` for `-`.
///
/// Without arguments they are a `&'static str`, and with them a `String`.
///
/// ```
/// # use islewatch_app::text;
/// assert_eq!(text!(residents, count = 1), "1 resident");
/// let count = 2;
/// assert_eq!(text!(residents, count), "2 residents");
/// ```
#[macro_export]
macro_rules! text {
    ($key:ident) => {
        $crate::text::messages::$key
    };
    ($key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::messages::$key { $($name: &$crate::text!(@value $name $($value)?)),+ }.words()
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}

/// `3 s`, `18 min`, `5 h` or `2 days`, rounded down so that it never overstates.
pub fn duration(duration: Duration) -> String {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    const DAY: u64 = 24 * HOUR;
    match duration.as_secs() {
        seconds if seconds < MINUTE => text!(duration_seconds, count = seconds),
        seconds if seconds < 2 * HOUR => text!(duration_minutes, count = seconds / MINUTE),
        seconds if seconds < 2 * DAY => text!(duration_hours, count = seconds / HOUR),
        seconds => text!(duration_days, count = seconds / DAY),
    }
}

/// `22:27`, for a moment in UTC or one that has been moved into another zone.
pub fn time_of_day(moment: islewatch_core::Moment) -> String {
    let minutes = moment.millis().div_euclid(60_000).rem_euclid(24 * 60);
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
