//! A split collector's section goes to its own group, or to none.

mod common;

use common::{ONE_LINE, at, layout, polled, state, tile};
use islewatch_core::{Count, Feed, FeedError, Freshness, Layout};

fn three_equal_groups(named: &[Option<&str>]) -> Feed {
    let layout = Layout::from_csv("group,island\nA,a1\nA,a2\nB,b1\nB,b2\nC,c1\nC,c2").unwrap();
    Feed::of_groups(layout.into(), named.iter().map(|name| name.map(String::from)).collect())
}

/// The residents of each group's first island.
fn firsts(feed: &Feed) -> [Option<u16>; 3] {
    ["a1", "b1", "c1"]
        .map(|name| tile(&feed.board(at(0)), name).live().map(|count| count.residents))
}

#[test]
fn sections_take_the_groups_in_the_order_listed_whichever_answers_first() {
    let mut feed = three_equal_groups(&[None; 3]);
    for source in [2, 1, 0] {
        _ = feed.receive(source, &format!("{}~0, 0", source + 1), polled(), at(0));
    }
    assert_eq!(firsts(&feed), [Some(1), Some(2), Some(3)]);
    assert!(feed.sources().iter().all(|source| !source.has_failed()));
}

#[test]
fn behind_a_silent_source_the_order_is_ambiguous_and_nothing_is_guessed() {
    let mut feed = three_equal_groups(&[None; 3]);
    for source in [1, 2, 1] {
        let outcome = feed.receive(source, "7~0, 0", polled(), at(0));
        assert_eq!(outcome, Err(FeedError::AmbiguousSection { slots: 2 }));
    }
    assert_eq!(firsts(&feed), [None; 3]);
}

#[test]
fn a_source_that_names_its_group_needs_no_order() {
    let mut feed = three_equal_groups(&[None, Some("b"), Some("A"), Some("Z")]);
    feed.receive(1, "2~0, 0", polled(), at(0)).unwrap();
    feed.receive(2, "1~0, 0", polled(), at(0)).unwrap();
    assert_eq!(
        feed.receive(3, "9~0, 0", polled(), at(0)),
        Err(FeedError::UnknownGroup("Z".into()))
    );
    assert_eq!(firsts(&feed), [Some(1), Some(2), None]);
}

#[test]
fn a_section_finds_its_group_by_its_length_beside_sensors_and_silent_sources() {
    let sections: Vec<&str> = ONE_LINE.split('!').collect();
    let (report, [oi, hi, wa]) = ("NOTIFY~OIP~1~0", [0, 1, 2].map(|it| sections[it]));
    for (sources, texts) in [
        (3, &[(0, report), (2, wa), (1, hi)][..]),
        (3, &[(0, report), (1, oi), (2, hi)]),
        (3, &[(0, oi), (0, report), (1, hi)]),
        (4, &[(0, report), (2, hi)]),
        (3, &[(1, oi), (2, hi)]),
        (4, &[(0, oi), (1, hi)]),
        (4, &[(0, oi), (1, hi), (2, wa), (1, hi)]),
    ] {
        let mut feed = Feed::new(layout(), sources);
        texts
            .iter()
            .for_each(|(source, text)| feed.receive(*source, text, polled(), at(0)).unwrap());
        assert_eq!(tile(&feed.board(at(0)), "HIP").live(), Some(Count::new(23, 2)), "{texts:?}");
    }
}

#[test]
fn one_dead_split_collector_makes_only_its_own_islands_stale() {
    let mut feed = Feed::new(layout(), 3);
    let sections: Vec<&str> = ONE_LINE.split('!').collect();
    for (source, second) in [(2, 0), (0, 0), (1, 0), (0, 20), (1, 20)] {
        feed.receive(source, sections[source], polled(), at(second)).unwrap();
    }
    let (board, totals) = (feed.board(at(30)), feed.board(at(30)).totals());
    assert_eq!(
        (state(&feed, 30), totals.residents, totals.not_reporting),
        (Freshness::Live, 184, 13)
    );
    assert_eq!(tile(&board, "WA 22").count(), Some(Count::new(42, 1)));
    assert!(board.ranking().iter().all(|&it| board.tiles[it].island.group != "WA"));
}
