//! The dump finder, to both standards and for layouts of several shapes.

#![no_main]

use std::sync::LazyLock;

use islewatch_core::Layout;
use islewatch_core::wire::{self, Message};
use libfuzzer_sys::fuzz_target;

static LAYOUTS: LazyLock<[Layout; 4]> = LazyLock::new(|| {
    let six_islands = Layout::from_csv("island\na\nb\nc\nd\ne\nf").unwrap();
    let with_spares = Layout::from_csv("group,slot,island\nA,1,a\nB,2,b\nB,4,").unwrap();
    [Layout::built_in(), six_islands, with_spares, Layout::default()]
});

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for layout in LAYOUTS.iter() {
        let pasted = wire::read(&text, layout);
        if let Ok(Message::Dump(reading)) = &pasted {
            assert!(reading.dump.sections.len() <= layout.groups().len());
        }
        if let fed @ Ok(Message::Dump(_)) = wire::read_feed(&text, layout) {
            assert_eq!(fed, pasted, "a feed's dump reads the same when it is pasted");
        }
    }
    if let Ok(reading) = wire::read_feed_section(&text, &LAYOUTS[2], 1) {
        assert!(reading.dump.sections[0].is_empty(), "a section stays in its own group");
    }
});
