//! The small phrases that every view and message shares.

use std::time::Duration;

/// `3 s`, `18 min`, `5 h` or `2 days`, rounded down so that it never overstates.
pub fn span(duration: Duration) -> String {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    const DAY: u64 = 24 * HOUR;
    match duration.as_secs() {
        seconds if seconds < MINUTE => format!("{seconds} s"),
        seconds if seconds < 2 * HOUR => format!("{} min", seconds / MINUTE),
        seconds if seconds < 2 * DAY => format!("{} h", seconds / HOUR),
        seconds => format!("{} days", seconds / DAY),
    }
}

/// `1 mentor`, `2 mentors`.
pub fn counted(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The start of someone's text on one line, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const CHARS: usize = 40;
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(CHARS).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
