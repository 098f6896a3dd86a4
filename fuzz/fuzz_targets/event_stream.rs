//! Server-sent events, which are the same however the network chops them.

#![no_main]

use islewatch_core::wire::EventStream;
use libfuzzer_sys::fuzz_target;

fn events(bytes: &[u8], chunk_size: usize) -> Vec<String> {
    let mut stream = EventStream::default();
    bytes.chunks(chunk_size).flat_map(|chunk| stream.push(chunk).unwrap()).collect()
}

fuzz_target!(|bytes: &[u8]| {
    let whole = events(bytes, usize::MAX);
    for chunk_size in [1, 2, 7] {
        assert_eq!(events(bytes, chunk_size), whole);
    }
});
