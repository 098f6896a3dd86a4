#![allow(dead_code, reason = "each test file uses its own share of these")]

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::wire::{self, Dump};
use islewatch_core::{
    Board, Collector, Count, Delivery, Envelope, Feed, FeedError, Freshness, Layout, Moment, Tile,
};
use proptest::test_runner::{Config, RngSeed};

pub const ONE_LINE: &str = include_str!("../fixtures/same-result/one-line.txt");

pub fn layout() -> Arc<Layout> {
    Arc::new(Layout::built_in())
}

/// The dump of 1 September 2008, from its independently decoded table.
pub fn expected() -> Dump {
    let mut dump = Dump::default();
    for row in include_str!("../fixtures/2008-09-01.expected.csv").lines().skip(1) {
        let fields: Vec<&str> = row.split(',').collect();
        if fields[1] == "1" {
            dump.sections.push(Vec::new());
        }
        let count = fields[3].parse().ok().map(|it| Count::new(it, fields[4].parse().unwrap()));
        dump.sections.last_mut().unwrap().push(count);
    }
    dump
}

/// So many seconds into a test.
pub fn at(seconds: u64) -> Moment {
    Moment::from_millis(1_800_000_000_000) + Duration::from_secs(seconds)
}

pub fn tile<'a>(board: &'a Board, name: &str) -> &'a Tile {
    board.tiles.iter().find(|tile| tile.island.name == name).expect(name)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2008), failure_persistence: None, ..Config::default() }
}

pub fn polled() -> Delivery {
    Delivery::polled(Duration::from_secs(5))
}

/// Has a feed's first source stream a text.
pub fn stream(feed: &mut Feed, text: &str, second: u64) -> Result<(), FeedError> {
    feed.receive(0, text, Delivery::Streamed { began: at(second) }, at(second))
}

pub fn state(feed: &Feed, second: u64) -> Freshness {
    Freshness::of(feed.sources(), &feed.board(at(second)), at(second))
}

/// Gives a collector a text at the moment at which that was written.
pub fn collect(collector: &mut Collector, text: &str, envelope: &Envelope) {
    let message = wire::read_feed(text, collector.layout()).unwrap();
    collector.receive(&message, envelope, envelope.written_at).unwrap();
}

pub fn relay(name: &str, second: u64) -> Envelope {
    Envelope { relay: Some(name.into()), ..Envelope::at(at(second)) }
}
