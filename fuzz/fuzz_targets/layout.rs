//! Layouts, and the links in them.

#![no_main]

use islewatch_core::links::{self, Destination, Surface};
use islewatch_core::{Layout, LayoutError, is_layout};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let is_meant_as_one = is_layout(&text);
    match Layout::from_csv(&text) {
        Ok(layout) => check(&layout),
        Err(LayoutError::Line { line, .. }) => {
            assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
        }
        Err(_) => {}
    }
    assert!(is_meant_as_one || !text.starts_with("group,slot,island\n"));
});

fn check(layout: &Layout) {
    for (index, island) in layout.islands().iter().enumerate() {
        assert_eq!(layout.find(&island.name), Some(index), "every island has a name of its own");
        let link = links::teleport(island, Surface::Viewer);
        if let Some(destination) = link.and_then(|link| Destination::of_link(&link)) {
            assert_eq!(Some(destination.region), island.region);
        }
    }
}
