//! Old numbers are never live.

mod common;

use std::time::Duration;

use common::{ONE_LINE, at, collect, expected, layout, polled, relay, seeded, state, stream, tile};
use islewatch_core::wire::Dump;
use islewatch_core::{
    Backoff, Board, Collector, Count, Delivery, Envelope, Feed, Freshness, Layout, ReplyDates,
};
use proptest::prelude::*;

const DAY: u64 = 24 * 3600;

fn poll(feed: &mut Feed, text: &str, seconds: std::ops::RangeInclusive<u64>) {
    seconds.step_by(5).for_each(|second| feed.receive(0, text, polled(), at(second)).unwrap());
}

fn reloaded(feed: &Feed, layout: Layout, saved: u64, opened: u64) -> Feed {
    let stored = serde_json::to_string(&feed.sources()[0].remember(at(saved), at(saved))).unwrap();
    let mut reloaded = Feed::new(layout.into(), 1);
    reloaded.source_mut(0).recall(&serde_json::from_str(&stored).unwrap(), at(opened), at(opened));
    reloaded
}

fn snapshot_at(second: u64) -> String {
    let mut collector = Collector::new(layout());
    collect(&mut collector, "NOTIFY~HIP~3~0", &Envelope::at(at(second)));
    collector.snapshot(at(second)).to_json()
}

#[test]
fn a_silent_source_goes_stale_in_time_and_keeps_its_numbers() {
    let streamed = Delivery::Streamed { began: at(0) };
    for (text, delivery, stale_at) in [
        (ONE_LINE, polled(), 25),
        (ONE_LINE, Delivery::polled(Duration::from_secs(60)), 80),
        (ONE_LINE, streamed, 600),
        (&snapshot_at(0), streamed, 25),
    ] {
        let mut feed = Feed::new(layout(), 1);
        assert_eq!(state(&feed, 0), Freshness::Connecting);
        feed.receive(0, text, delivery, at(0)).unwrap();
        assert_eq!(state(&feed, stale_at - 1), Freshness::Live);
        assert_eq!(state(&feed, stale_at), Freshness::Stale);
        assert_eq!(feed.board(at(9999)).totals().residents, feed.board(at(0)).totals().residents);
    }
}

#[test]
fn garbage_fails_a_stream_and_changes_no_number() {
    let mut feed = Feed::new(layout(), 1);
    stream(&mut feed, ONE_LINE, 0).unwrap();
    stream(&mut feed, "<html>", 100).unwrap_err();
    assert_eq!(
        (state(&feed, 115), feed.board(at(115)).totals().residents),
        (Freshness::Stale, 319)
    );
}

#[test]
fn a_frozen_dump_goes_stale_sooner_the_busier_it_is() {
    for (first_cell, lasts) in [("20~0", 600), ("19~0", 3600), ("0~0", 6 * 3600), ("0", 6 * 3600)] {
        let dump = format!("{first_cell}{}!!", ", 0".repeat(99));
        let mut feed = Feed::new(layout(), 1);
        poll(&mut feed, &dump, 0..=lasts - 5);
        assert_eq!(state(&feed, lasts - 1), Freshness::Live, "{first_cell}");
        poll(&mut feed, &format!("{dump}\n"), lasts..=lasts);
        assert_eq!(state(&feed, lasts), Freshness::Stale, "{first_cell}");
    }
}

#[test]
fn a_polled_report_that_never_changes_gets_no_younger() {
    for text in ["NOTIFY~HIP~3~0", &snapshot_at(0)] {
        let mut feed = Feed::new(layout(), 1);
        poll(&mut feed, text, 0..=600);
        assert_eq!((state(&feed, 599), state(&feed, 600)), (Freshness::Live, Freshness::Stale));
    }
}

#[test]
fn age_that_a_reply_reveals_counts_on_a_first_visit() {
    let now = 30 * DAY;
    let dated = |sent: Option<u64>, modified: Option<u64>, viewer: u64| ReplyDates {
        sent: sent.map(at),
        modified: modified.map(at),
        received: at(viewer),
    };
    let (old, new) = (&snapshot_at(now - 700), &snapshot_at(now));
    for (text, dates, expected) in [
        (ONE_LINE, dated(Some(now), Some(now - 700), now), Freshness::Stale),
        (ONE_LINE, dated(Some(now), Some(now - 500), now), Freshness::Live),
        ("NOTIFY~HIP~3~0", dated(Some(now), Some(now - 700), now), Freshness::Stale),
        (old, dated(Some(now), None, now), Freshness::Stale),
        // The server's own clock is the judge wherever it shows.
        (new, dated(Some(now), Some(now), now + 9 * DAY), Freshness::Live),
        // The viewer's may be hours out.
        (old, dated(None, None, now + DAY / 2), Freshness::Live),
        (new, dated(None, None, now + 2 * DAY), Freshness::Stale),
        (ONE_LINE, dated(None, Some(0), now), Freshness::Stale),
    ] {
        let mut feed = Feed::new(layout(), 1);
        for second in [now, now + 5] {
            let delivery =
                Delivery::Polled { every: Duration::from_secs(5), took: Duration::ZERO, dates };
            feed.receive(0, text, delivery, at(second)).unwrap();
            assert_eq!(state(&feed, second), expected, "{dates:?}");
        }
    }
}

#[test]
fn a_snapshot_that_advances_is_live_however_wrong_the_viewers_clock() {
    let dates = ReplyDates { received: at(400 * DAY), ..ReplyDates::default() };
    let delivery = Delivery::Polled { every: Duration::from_secs(5), took: Duration::ZERO, dates };
    let mut feed = Feed::new(layout(), 1);
    for (second, expected) in [(0, Freshness::Stale), (5, Freshness::Live)] {
        feed.receive(0, &snapshot_at(second), delivery, at(second)).unwrap();
        assert_eq!(state(&feed, second), expected);
    }
}

#[test]
fn remembered_numbers_are_stale_and_a_frozen_dump_stays_frozen() {
    let mut feed = Feed::new(layout(), 1);
    poll(&mut feed, ONE_LINE, 0..=590);
    let mut feed = reloaded(&feed, Layout::built_in(), 591, 592);
    assert_eq!(
        (state(&feed, 592), feed.board(at(592)).totals().residents),
        (Freshness::Stale, 319)
    );
    poll(&mut feed, ONE_LINE, 593..=598);
    assert_eq!(tile(&feed.board(at(598)), "WA 8").waited().unwrap().as_secs() / 60, 9);
    assert_eq!((state(&feed, 599), state(&feed, 600)), (Freshness::Live, Freshness::Stale));
}

#[test]
fn what_a_stream_said_before_a_long_absence_stays_stale() {
    let mut feed = Feed::new(layout(), 1);
    stream(&mut feed, "NOTIFY~HIP~3~0", 0).unwrap();
    let mut feed = reloaded(&feed, Layout::built_in(), 1, 200);
    stream(&mut feed, "NOTIFY~OIP~1~0", 201).unwrap();
    assert_eq!(feed.board(at(201)).totals().residents, 1);
}

#[test]
fn a_remembered_island_that_has_been_renamed_is_not_counted_twice() {
    let labelled =
        |label: &str| Layout::from_csv(&format!("island,region\n{label},Welcome Hub")).unwrap();
    for report in ["NOTIFY~Welcome Hub~20~0", "NOTIFY~Hub~20~0"] {
        let mut before = Feed::new(labelled("Hub").into(), 1);
        stream(&mut before, report, 0).unwrap();
        let mut after = reloaded(&before, labelled("Main Landing"), 1, 1);
        stream(&mut after, report, 2).unwrap();
        assert_eq!(after.board(at(2)).totals().residents, 20, "{report}");
    }
}

#[test]
fn an_island_that_was_stale_stays_out_when_the_source_dies() {
    // However soon after it went stale that happens.
    for dies_at in [580, 600, 601, 620] {
        let (mut collector, mut feed) = (Collector::new(layout()), Feed::new(layout(), 1));
        collect(&mut collector, "NOTIFY~HIP~10~0", &Envelope::at(at(0)));
        collect(&mut collector, "NOTIFY~OIP~91~0", &Envelope::at(at(500)));
        stream(&mut feed, &collector.snapshot(at(dies_at)).to_json(), dies_at).unwrap();
        let board = feed.board(at(9000));
        let totals = board.totals();
        assert_eq!((totals.residents, totals.not_reporting, board.ranking().len()), (91, 1, 1));
    }
}

#[test]
fn sources_that_die_together_all_keep_their_last_numbers() {
    let mut feed = Feed::new(layout(), 3);
    for (source, section) in ONE_LINE.split('!').enumerate() {
        feed.receive(source, section, polled(), at(2 * source as u64)).unwrap();
    }
    let totals = feed.board(at(100)).totals();
    assert_eq!((totals.residents, totals.not_reporting), (319, 0));
}

#[test]
fn a_slot_that_a_dump_stops_filling_is_missed_for_a_day() {
    let mut collector = Collector::new(layout());
    collect(&mut collector, ONE_LINE, &Envelope::at(at(0)));
    for (second, missed) in [(60, 1), (DAY - 60, 1), (DAY + 60, 0)] {
        let dump = ONE_LINE.replace("23~2", "0").replace("11~4", &format!("{}~4", second % 997));
        collect(&mut collector, &dump, &Envelope::at(at(second)));
        let mut page = Feed::new(layout(), 1);
        stream(&mut page, &collector.snapshot(at(second)).to_json(), second).unwrap();
        for board in [Board::of(&collector, at(second)), page.board(at(second))] {
            assert_eq!((tile(&board, "HIP").count(), board.totals().not_reporting), (None, missed));
        }
    }
}

#[test]
fn two_sources_for_one_island_are_never_added_up() {
    let mut feed = Feed::new(layout(), 2);
    for (source, text) in
        [(0, ONE_LINE), (1, ONE_LINE), (0, "NOTIFY~Café~4~0"), (1, "NOTIFY~cafe\u{301}~4~0")]
    {
        feed.receive(source, text, polled(), at(0)).unwrap();
    }
    assert_eq!(feed.board(at(1)).totals().residents, 323);
}

#[test]
fn a_dump_never_overrides_a_fresh_report_and_late_mail_never_a_newer_one() {
    let mut collector = Collector::new(layout());
    collect(&mut collector, "NOTIFY~help island public~5~0", &Envelope::at(at(100)));
    collect(&mut collector, "NOTIFY~HIP~6~0", &Envelope::at(at(50)));
    collect(&mut collector, ONE_LINE, &Envelope::at(at(200)));
    let residents =
        |second| collector.find("HIP").unwrap().best(at(second)).unwrap().count.residents;
    assert_eq!((residents(699), residents(700)), (5, 23));
    assert_eq!(collector.dump(at(800)).residents(), 0);
}

#[test]
fn two_frozen_relays_do_not_keep_each_other_fresh() {
    let mut collector = Collector::new(layout());
    for second in (0..=630).step_by(30) {
        collect(&mut collector, ONE_LINE, &relay("new", second));
        collect(
            &mut collector,
            &expected().without_mentors().to_string(),
            &relay("old", second + 1),
        );
        assert_eq!(collector.dump(at(second + 2)).residents(), if second < 600 { 319 } else { 0 });
    }
}

#[test]
fn a_dead_sensor_in_a_polled_list_goes_stale_while_the_rest_change() {
    let mut feed = Feed::new(layout(), 1);
    for second in (0..=600).step_by(5) {
        let list = format!("NOTIFY~HIP~1~0\nNOTIFY~HIP~3~0\nNOTIFY~OIP~{second}~0");
        poll(&mut feed, &list, second..=second);
    }
    let board = feed.board(at(600));
    let dead = tile(&board, "HIP");
    assert_eq!((dead.is_not_reporting(), dead.count()), (true, Some(Count::new(3, 0))));
    assert_eq!(board.totals().residents, 600);
}

#[test]
fn relays_of_split_collectors_do_not_erase_each_other_in_whatever_order_they_come() {
    let section = |kept: usize| {
        let mut dump: Dump = expected();
        (0..3).filter(|&it| it != kept).for_each(|it| dump.sections[it].clear());
        dump.to_string()
    };
    for seconds in [[0, 1, 2, 3, 4], [0, 0, 0, 1, 1], [2, 1, 0, 3, 2]] {
        let mut collector = Collector::new(layout());
        for (second, kept) in seconds.into_iter().zip([0, 1, 2, 0, 1]) {
            collect(&mut collector, &section(kept), &relay(&kept.to_string(), second));
        }
        assert_eq!(collector.dump(at(9)), expected());
    }
}

#[test]
fn the_first_source_wins_until_its_dump_stalls_behind_the_second() {
    let mut feed = Feed::new(layout(), 2);
    for (second, shown) in [(0, 23), (60, 23), (65, 65)] {
        feed.receive(0, ONE_LINE, polled(), at(second)).unwrap();
        feed.receive(1, &ONE_LINE.replace("23~2", &format!("{second}~2")), polled(), at(second))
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
    assert!(tile(&board, "Dead").is_stale() && board.find("Gone").is_none());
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
            collect(&mut collector, &format!("NOTIFY~{}~{residents}~0", names[island]), &Envelope::at(at(now)));
            latest[island] = Some((residents, now));
            now += pause;
            let board = Board::of(&collector, at(now));
            for (name, (residents, then)) in names.iter().zip(latest).filter_map(|(name, it)| Some((name, it?))) {
                prop_assert_eq!(tile(&board, name).live(), (now - then < 600).then_some(Count::new(residents, 0)));
            }
        }
    }
}
