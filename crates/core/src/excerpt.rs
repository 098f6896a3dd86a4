//! Quotes a user's text in an error.

/// The start of someone's text on one line, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const CHARS: usize = 40;
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(CHARS).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
