//! Server-sent events, read from a response's bytes.

use crate::limits::MAX_SNAPSHOT_BYTES;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Splits a `text/event-stream` into the data of its events, whatever their names.
///
/// The browser's own `EventSource` hides statuses and `Retry-After`, drops named events and has no size limit.
#[derive(Debug, Default)]
pub struct EventStream {
    /// The line so far.
    line: Vec<u8>,
    /// The event's data so far.
    data: Vec<u8>,
    after_first_line: bool,
    after_carriage_return: bool,
}

impl EventStream {
    /// Takes the next bytes, and returns the events that they complete, or `None` once an event is too large.
    pub fn push(&mut self, bytes: &[u8]) -> Option<Vec<String>> {
        let mut events = Vec::new();
        for run in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            if self.line.len() + self.data.len() + run.len() > MAX_SNAPSHOT_BYTES {
                return None;
            }
            match run {
                b"\n" if self.after_carriage_return => {}
                [rest_of_line @ .., b'\n' | b'\r'] => {
                    self.line.extend_from_slice(rest_of_line);
                    events.extend(self.end_line());
                }
                _ => self.line.extend_from_slice(run),
            }
            self.after_carriage_return = run.ends_with(b"\r");
        }
        Some(events)
    }

    /// Whether part of an event has arrived.
    pub fn is_in_an_event(&self) -> bool {
        !(self.line.is_empty() && self.data.is_empty())
    }

    /// Returns the event that this line completes, if any.
    fn end_line(&mut self) -> Option<String> {
        let whole_line = std::mem::take(&mut self.line);
        let mut line = whole_line.as_slice();
        if !self.after_first_line {
            line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
            self.after_first_line = true;
        }
        if let Some(data) = line.strip_prefix(b"data:") {
            self.data.extend_from_slice(data.strip_prefix(b" ").unwrap_or(data));
            self.data.push(b'\n');
        } else if line.is_empty() {
            let data = std::mem::take(&mut self.data);
            let event = String::from_utf8_lossy(data.trim_ascii_end());
            return (!event.is_empty()).then(|| event.into_owned());
        }
        None
    }
}
