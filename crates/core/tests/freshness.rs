//! Old numbers are never live.

mod common;

use std::time::Duration;

use common::{ONE_LINE, at, expected, layout, seeded, tile};
use islewatch_core::wire::{Dump, Header, Notify};
use islewatch_core::{Backoff, Board, Collector, Count, Delivery, Feed, Freshness, Layout};
use proptest::prelude::*;

const POLLED: Delivery = Delivery::Polled { every: Duration::from_secs(5) };

fn state(feed: &Feed, second: u64) -> Freshness {
    Freshness::of(feed.sources(), &feed.board(at(second)), at(second))
}

fn poll(feed: &mut Feed, text: &str, seconds: std::ops::RangeInclusive<u64>) {
    seconds.step_by(5).for_each(|second| feed.receive(0, text, POLLED, at(second)).unwrap());
}

fn notify(island: &str, residents: u16) -> Notify {
    Notify { header: Header::default(), island: island.into(), count: Count::new(residents, 0) }
}

#[test]
fn a_silent_source_goes_stale_in_time_and_keeps_its_numbers() {
    let snapshot = Collector::new(layout()).snapshot(at(0)).to_json();
    let slow = Delivery::Polled { every: Duration::from_secs(60) };
    for (text, delivery, stale_at) in [
        (ONE_LINE, POLLED, 25),
        (ONE_LINE, slow, 80),
        (ONE_LINE, Delivery::Streamed, 600),
        (&snapshot, Delivery::Streamed, 25),
    ] {
        let mut feed = Feed::new(layout(), 1);
        assert_eq!(state(&feed, 0), Freshness::Connecting);
        feed.receive(0, text, delivery, at(0)).unwrap();
        assert_eq!(
            (state(&feed, stale_at - 1), state(&feed, stale_at)),
            (Freshness::Live, Freshness::Stale)
        );
        assert_eq!(feed.board(at(9999)).totals().residents, feed.board(at(0)).totals().residents);
    }
}

#[test]
fn garbage_fails_a_stream_and_changes_no_number() {
    let mut feed = Feed::new(layout(), 1);
    feed.receive(0, ONE_LINE, Delivery::Streamed, at(0)).unwrap();
    feed.receive(0, "<html>", Delivery::Streamed, at(100)).unwrap_err();
    assert_eq!(
        (state(&feed, 115), feed.board(at(115)).totals().residents),
        (Freshness::Stale, 319)
    );
}

#[test]
fn a_frozen_dump_goes_stale_sooner_the_busier_it_is() {
    let with = |residents: u16| format!("{residents}~0{}!!", ", 0".repeat(99));
    for (residents, last_live, then) in
        [(20, 595, Freshness::Stale), (19, 3595, Freshness::Stale), (0, 9000, Freshness::Live)]
    {
        let mut feed = Feed::new(layout(), 1);
        poll(&mut feed, &with(residents), 0..=last_live);
        assert_eq!(state(&feed, last_live), Freshness::Live);
        poll(
            &mut feed,
            &format!("[a later time] {}", with(residents)),
            last_live + 5..=last_live + 5,
        );
        assert_eq!(state(&feed, last_live + 5), then);
    }
}

#[test]
fn a_polled_report_that_never_changes_gets_no_younger() {
    let mut collector = Collector::new(layout());
    collector.notify(&notify("HIP", 3), at(0)).unwrap();
    for text in ["NOTIFY~HIP~3~0", &collector.snapshot(at(0)).to_json()] {
        let mut feed = Feed::new(layout(), 1);
        poll(&mut feed, text, 0..=600);
        assert_eq!((state(&feed, 599), state(&feed, 600)), (Freshness::Live, Freshness::Stale));
    }
}

#[test]
fn remembered_numbers_are_stale_and_a_frozen_dump_stays_frozen() {
    let mut feed = Feed::new(layout(), 1);
    poll(&mut feed, ONE_LINE, 0..=590);
    let stored = serde_json::to_string(&feed.sources()[0].remember(at(591))).unwrap();

    let mut reloaded = Feed::new(layout(), 1);
    reloaded.recall(0, &serde_json::from_str(&stored).unwrap(), at(592));
    assert_eq!(
        (state(&reloaded, 592), reloaded.board(at(592)).totals().residents),
        (Freshness::Stale, 319)
    );
    poll(&mut reloaded, ONE_LINE, 593..=598);
    assert_eq!(tile(&reloaded.board(at(598)), "WA 8").reason(), "no mentor for 9 min");
    assert_eq!((state(&reloaded, 599), state(&reloaded, 600)), (Freshness::Live, Freshness::Stale));
}

#[test]
fn a_remembered_island_that_has_been_renamed_is_not_counted_twice() {
    let feed_with = |label: &str| {
        let csv = format!("group,slot,island,region\nHub,1,{label},Welcome Hub");
        Feed::new(Layout::from_csv(&csv).unwrap().into(), 1)
    };
    for report in ["NOTIFY~Welcome Hub~20~0", "NOTIFY~Hub~20~0"] {
        let (mut before, mut after) = (feed_with("Hub"), feed_with("Main Landing"));
        before.receive(0, report, Delivery::Streamed, at(0)).unwrap();
        after.recall(0, &before.sources()[0].remember(at(1)), at(1));
        after.receive(0, report, Delivery::Streamed, at(2)).unwrap();
        assert_eq!(after.board(at(2)).totals().residents, 20, "{report}");
    }
}

#[test]
fn one_dead_split_collector_makes_only_its_own_islands_stale() {
    let mut feed = Feed::new(layout(), 3);
    let sections: Vec<&str> = ONE_LINE.split('!').collect();
    for source in [2, 0, 1] {
        feed.receive(source, sections[source], POLLED, at(0)).unwrap();
    }
    assert_eq!(feed.board(at(0)).totals().residents, 319);
    for source in [0, 1] {
        feed.receive(source, sections[source], POLLED, at(20)).unwrap();
    }
    let board = feed.board(at(30));
    assert_eq!(
        (state(&feed, 30), board.totals().residents, board.totals().stale),
        (Freshness::Live, 184, 13)
    );
    assert_eq!(tile(&board, "WA 22").count(), Some(Count::new(42, 1)));
    assert!(board.ranking().iter().all(|&it| board.tiles[it].island.group != "WA"));
}

#[test]
fn two_sources_for_one_island_are_never_added_up() {
    let mut feed = Feed::new(layout(), 2);
    feed.receive(0, ONE_LINE, POLLED, at(0)).unwrap();
    feed.receive(1, ONE_LINE, POLLED, at(1)).unwrap();
    assert_eq!(feed.board(at(1)).totals().residents, 319);
}

#[test]
fn a_dump_never_overrides_a_fresh_report_and_late_mail_never_a_newer_one() {
    let mut collector = Collector::new(layout());
    collector.notify(&notify("help island public", 5), at(100)).unwrap();
    collector.notify(&notify("HIP", 6), at(50)).unwrap();
    collector.take_dump("", &expected(), at(200), Duration::MAX).unwrap();
    let residents = |collector: &Collector| collector.get("HIP").unwrap().1.count.residents;
    assert_eq!(residents(&collector), 5);
    collector.take_dump("", &expected(), at(700), Duration::MAX).unwrap();
    assert_eq!(residents(&collector), 23);
    assert_eq!(collector.dump(at(800)).residents(), 0);
}

#[test]
fn two_frozen_relays_do_not_keep_each_other_fresh() {
    let mut collector = Collector::new(layout());
    for second in (0..=630).step_by(30) {
        collector.take_dump("new", &expected(), at(second), Duration::MAX).unwrap();
        collector
            .take_dump("old", &expected().without_mentors(), at(second + 1), Duration::MAX)
            .unwrap();
        assert_eq!(collector.dump(at(second + 2)).residents(), if second < 600 { 319 } else { 0 });
    }
}

#[test]
fn a_dead_sensor_in_a_polled_list_goes_stale_while_the_rest_change() {
    let mut feed = Feed::new(layout(), 1);
    for second in (0..=600).step_by(5) {
        poll(
            &mut feed,
            &format!("NOTIFY~HIP~1~0\nNOTIFY~HIP~3~0\nNOTIFY~OIP~{second}~0"),
            second..=second,
        );
    }
    let board = feed.board(at(600));
    assert_eq!(
        (tile(&board, "HIP").is_stale(), tile(&board, "HIP").count()),
        (true, Some(Count::new(3, 0)))
    );
    assert_eq!(board.totals().residents, 600);
}

#[test]
fn a_split_collector_keeps_its_section_whatever_the_others_say() {
    let mut feed = Feed::new(layout(), 3);
    let sections: Vec<&str> = ONE_LINE.split('!').collect();
    for (source, text) in [(0, sections[0]), (0, "NOTIFY~OIP~1~0"), (1, sections[1])] {
        feed.receive(source, text, POLLED, at(0)).unwrap();
    }
    assert_eq!(tile(&feed.board(at(0)), "HIP").live(), Some(Count::new(23, 2)));
}

/// The real dump with only this section.
fn section(kept: usize) -> Dump {
    let mut dump = expected();
    (0..3).filter(|&it| it != kept).for_each(|it| dump.sections[it].clear());
    dump
}

#[test]
fn relays_of_split_collectors_do_not_erase_each_other_in_whatever_order_they_come() {
    for seconds in [[0, 1, 2, 3, 4], [0, 0, 0, 1, 1], [2, 1, 0, 3, 2]] {
        let mut collector = Collector::new(layout());
        for (second, kept) in seconds.into_iter().zip([0, 1, 2, 0, 1]) {
            let relay = kept.to_string();
            assert!(!collector.has_dump_after(&relay, at(second)));
            collector.take_dump(&relay, &section(kept), at(second), Duration::MAX).unwrap();
        }
        assert_eq!(collector.dump(at(9)), expected());
        assert!(collector.has_dump_after("0", at(0)));
    }
}

#[test]
fn a_section_finds_its_group_beside_sensors_and_silent_sources() {
    let sections: Vec<&str> = ONE_LINE.split('!').collect();
    let (report, [oi, hi, wa]) = ("NOTIFY~OIP~1~0", [0, 1, 2].map(|it| sections[it]));
    for (sources, texts) in [
        (3, &[(0, report), (2, wa), (1, hi)][..]),
        (3, &[(0, report), (1, oi), (2, hi)]),
        (4, &[(0, report), (2, hi)]),
        (3, &[(1, oi), (2, hi)]),
        (4, &[(0, oi), (1, hi)]),
        (4, &[(0, oi), (1, hi), (2, wa), (1, hi)]),
    ] {
        let mut feed = Feed::new(layout(), sources);
        texts.iter().for_each(|(source, text)| _ = feed.receive(*source, text, POLLED, at(0)));
        assert_eq!(tile(&feed.board(at(0)), "HIP").live(), Some(Count::new(23, 2)), "{texts:?}");
    }
}

#[test]
fn the_first_source_wins_until_its_dump_stalls_behind_the_second() {
    let mut feed = Feed::new(layout(), 2);
    for (second, shown) in [(0, 23), (60, 23), (65, 65)] {
        feed.receive(0, ONE_LINE, POLLED, at(second)).unwrap();
        feed.receive(1, &ONE_LINE.replace("23~2", &format!("{second}~2")), POLLED, at(second))
            .unwrap();
        assert_eq!(tile(&feed.board(at(second)), "HIP").live(), Some(Count::new(shown, 2)));
    }
}

#[test]
fn a_polled_list_forgets_only_the_islands_that_have_left_it() {
    let mut feed = Feed::new(layout(), 1);
    poll(&mut feed, "NOTIFY~Gone~1~0\nNOTIFY~Dead~2~0", 0..=0);
    for second in [90_000, 90_005] {
        poll(&mut feed, &format!("NOTIFY~Dead~2~0\nNOTIFY~HIP~{}~0", second % 9), second..=second);
    }
    let board = feed.board(at(90_005));
    assert!(
        tile(&board, "Dead").is_stale() && board.tiles.iter().all(|it| it.island.name != "Gone")
    );
}

#[test]
fn backoff_doubles_to_its_cap_and_obeys_retry_after() {
    let mut backoff = Backoff::SCRIPT;
    let waits: Vec<u64> = (0..10).map(|_| backoff.fail(None, 0.5).as_secs()).collect();
    assert_eq!(waits, [35, 65, 125, 245, 485, 965, 1925, 3845, 7205, 7205]);
    assert_eq!(backoff.fail(Some(Duration::from_secs(2)), 0.0).as_secs(), 2);
    backoff.reset();
    assert_eq!(backoff, Backoff::SCRIPT);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn an_island_is_live_only_on_its_latest_recent_report(reports in prop::collection::vec((0..3usize, 1..9u16, 1..900u64), 1..30)) {
        let names = ["HIP", "WA 1", "Somewhere Else"];
        let (mut collector, mut latest, mut now) = (Collector::new(layout()), [None; 3], 0);
        for (island, residents, pause) in reports {
            collector.notify(&notify(names[island], residents), at(now)).unwrap();
            latest[island] = Some((residents, now));
            now += pause;
            let board = Board::of(&collector, at(now));
            for (name, (residents, then)) in names.iter().zip(latest).filter_map(|(name, it)| Some((name, it?))) {
                prop_assert_eq!(tile(&board, name).live(), (now - then < 600).then_some(Count::new(residents, 0)));
            }
        }
    }
}
