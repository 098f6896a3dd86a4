//! Sensors' reports and relays' requests.

#![no_main]

use islewatch_core::wire::{Notify, Query};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for report in Notify::read_all(&text).unwrap_or_default() {
        let again = Notify::read_all(&report.to_string()).expect("a written report can be read");
        assert_eq!(again.len(), 1);
        assert_eq!((&again[0].island, again[0].count), (&report.island, report.count));
    }
    if let Some(query) = Query::read(&text) {
        let again = Query::read(&query.to_string()).expect("a written request can be read");
        assert_eq!((again.relay, again.extended), (query.relay, query.extended));
    }
});
