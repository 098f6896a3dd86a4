//! The server's JSON snapshot.

#![no_main]

use islewatch_core::Layout;
use islewatch_core::wire::{self, Message};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let layout = Layout::default();
    if let Ok(Message::Snapshot(snapshot)) = wire::read(&String::from_utf8_lossy(bytes), &layout) {
        let again = wire::read(&snapshot.to_json(), &layout);
        assert_eq!(again, Ok(Message::Snapshot(snapshot)));
    }
});
