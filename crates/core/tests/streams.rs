//! A server's changes count only in their turn, and only while they are recent.

mod common;

use common::{at, collect, layout, state};
use islewatch_core::wire::Snapshot;
use islewatch_core::{
    Collector, Delivery, Envelope, Feed, FeedError, Freshness, IslandId, Publisher,
};

struct Server {
    collector: Collector,
    publisher: Publisher,
}

impl Server {
    fn new(run: u32) -> Self {
        Self { collector: Collector::new(layout()), publisher: Publisher::new(run) }
    }

    /// The event that follows a report.
    fn change(&mut self, island: &str, residents: u64, second: u64) -> Snapshot {
        let before = self.collector.clone();
        collect(
            &mut self.collector,
            &format!("NOTIFY~{island}~{residents}~0"),
            &Envelope::at(at(second)),
        );
        self.publisher.note_change(&IslandId::of_name(island), &before, &self.collector);
        self.publisher.next_event(&self.collector, at(second))
    }

    fn full(&self, second: u64) -> Snapshot {
        self.publisher.full(&self.collector, at(second))
    }
}

fn arrives(feed: &mut Feed, event: &Snapshot, second: u64) -> Result<(), FeedError> {
    common::stream(feed, &event.to_json(), second)
}

fn residents(feed: &Feed, second: u64) -> u32 {
    feed.board(at(second)).totals().residents
}

#[test]
fn changes_apply_only_on_top_of_the_snapshot_that_they_follow() {
    let (mut server, mut feed) = (Server::new(1), Feed::new(layout(), 1));
    server.change("HIP", 32, 0);
    let early = server.change("OIP", 3, 1);
    assert_eq!(arrives(&mut feed, &early, 1), Err(FeedError::OutOfStep));
    assert_eq!(residents(&feed, 1), 0);

    let full = server.full(2);
    arrives(&mut feed, &full, 2).unwrap();
    assert_eq!(arrives(&mut feed, &early, 2), Err(FeedError::Outdated));
    arrives(&mut feed, &server.change("OIP", 4, 3), 3).unwrap();
    assert_eq!(arrives(&mut feed, &full, 3), Err(FeedError::Outdated));
    assert_eq!((state(&feed, 3), residents(&feed, 3)), (Freshness::Live, 36));

    server.change("HIP", 1, 4);
    assert_eq!(arrives(&mut feed, &server.change("OIP", 5, 5), 5), Err(FeedError::OutOfStep));
    assert_eq!(
        arrives(&mut feed, &Server::new(2).change("OIP", 6, 5), 5),
        Err(FeedError::OutOfStep)
    );
    assert_eq!((state(&feed, 20), residents(&feed, 20)), (Freshness::Stale, 36));
}

#[test]
fn a_stream_without_numbers_needs_a_snapshot_each_time_that_it_opens() {
    let unnumbered = |event: Snapshot| Snapshot { run: None, sequence: None, ..event };
    let (mut server, mut feed) = (Server::new(1), Feed::new(layout(), 1));
    arrives(&mut feed, &unnumbered(server.full(0)), 0).unwrap();
    arrives(&mut feed, &unnumbered(server.change("HIP", 2, 1)), 1).unwrap();
    feed.source_mut(0).stream_opened(at(2));
    assert_eq!(
        arrives(&mut feed, &unnumbered(server.change("HIP", 3, 2)), 2),
        Err(FeedError::OutOfStep)
    );
}

#[test]
fn a_stream_that_falls_behind_is_not_live_and_never_seems_younger_than_it_is() {
    let (mut server, mut feed) = (Server::new(1), Feed::new(layout(), 1));
    arrives(&mut feed, &server.full(0), 0).unwrap();
    // Each second's changes take four seconds to arrive.
    for second in 1..=8 {
        arrives(&mut feed, &server.change("HIP", second, second), 4 * second).unwrap();
        assert_eq!(feed.board(at(4 * second)).newest().unwrap().counted_at, at(second));
    }
    assert_eq!((state(&feed, 32), state(&feed, 33)), (Freshness::Live, Freshness::Stale));
    assert_eq!(arrives(&mut feed, &server.change("HIP", 9, 9), 36), Err(FeedError::FellBehind));
}

#[test]
fn a_snapshot_is_as_old_as_its_first_byte() {
    let (mut server, mut feed) = (Server::new(1), Feed::new(layout(), 1));
    server.change("HIP", 2, 0);
    feed.receive(0, &server.full(0).to_json(), Delivery::Streamed { began: at(0) }, at(40))
        .unwrap();
    assert_eq!((state(&feed, 40), residents(&feed, 40)), (Freshness::Stale, 2));
}

#[test]
fn a_late_change_that_is_in_turn_brings_the_whole_board_back() {
    let (mut server, mut feed) = (Server::new(1), Feed::new(layout(), 1));
    server.change("HIP", 32, 0);
    arrives(&mut feed, &server.full(0), 0).unwrap();
    arrives(&mut feed, &server.change("OIP", 3, 1), 21).unwrap();
    assert_eq!(state(&feed, 27), Freshness::Stale);
    arrives(&mut feed, &server.change("OIP", 4, 8), 28).unwrap();
    assert_eq!((state(&feed, 28), residents(&feed, 28)), (Freshness::Live, 36));
}

#[test]
fn an_unchanged_file_is_live_again_after_a_short_gap_in_the_polls() {
    let mut server = Server::new(1);
    server.change("HIP", 32, 0);
    let unnumbered = server.collector.snapshot(at(0)).to_json();
    for text in [&*unnumbered, "NOTIFY~HIP~30~0\nNOTIFY~OIP~2~0"] {
        let mut feed = Feed::new(layout(), 1);
        for second in [0, 60] {
            feed.receive(0, text, common::polled(), at(second)).unwrap();
        }
        assert_eq!((state(&feed, 60), residents(&feed, 60)), (Freshness::Live, 32), "{text}");
    }
}
