use crate::limits::MAX_SNAPSHOT_BYTES;

/// Splits a `text/event-stream` into the data of its events, whatever their names.
///
/// The browser's own `EventSource` hides statuses and `Retry-After`, drops named events and has no size limit.
#[derive(Debug, Default)]
pub struct EventStream {
    line: Vec<u8>,
    data: Vec<u8>,
    after_carriage_return: bool,
}

impl EventStream {
    /// Takes the next bytes, and returns the events that they complete, or `None` once an event is too large.
    pub fn push(&mut self, bytes: &[u8]) -> Option<Vec<String>> {
        let mut events = Vec::new();
        for &byte in bytes {
            match byte {
                b'\n' if self.after_carriage_return => {}
                b'\n' | b'\r' => events.extend(self.end_line()),
                _ => self.line.push(byte),
            }
            self.after_carriage_return = byte == b'\r';
        }
        (self.line.len() + self.data.len() <= MAX_SNAPSHOT_BYTES).then_some(events)
    }

    fn end_line(&mut self) -> Option<String> {
        let line = std::mem::take(&mut self.line);
        if let Some(data) = line.strip_prefix(b"data:") {
            self.data.extend(data.strip_prefix(b" ").unwrap_or(data));
            self.data.push(b'\n');
        } else if line.is_empty() {
            let data = std::mem::take(&mut self.data);
            return Some(String::from_utf8_lossy(data.trim_ascii_end()).into_owned())
                .filter(|it| !it.is_empty());
        }
        None
    }
}
