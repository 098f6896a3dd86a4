//! The totals, the ranking, searching and alerts.

mod common;

use std::time::Duration;

use common::{ONE_LINE, at, layout, polled, stream, tile};
use islewatch_core::{AlertRule, Alerts, Board, Feed, IslandId, Order, Selection};

/// A feed that has streamed these texts, each at its second.
fn feed_of(texts: &[(u64, &str)]) -> Feed {
    let mut feed = Feed::new(layout(), 1);
    for (second, text) in texts {
        stream(&mut feed, text, *second).unwrap();
    }
    feed
}

fn names(board: &Board, tiles: impl IntoIterator<Item = usize>) -> Vec<&str> {
    tiles.into_iter().map(|it| board.tiles[it].island.name.as_str()).collect()
}

#[test]
fn the_2008_dump_adds_up() {
    let board = feed_of(&[(0, ONE_LINE)]).board(at(0));
    let totals = board.totals();
    assert_eq!(
        (totals.residents, totals.mentors, totals.reporting, totals.without_mentor),
        (319, 10, 70, 212)
    );
    assert_eq!(names(&board, board.ranking())[..2], ["WA 22", "WA 8"]);
    let help = names(&board, board.sections[1].tiles.clone());
    assert_eq!(
        (help.len(), &help[..3], &help[68..]),
        (71, &["HI", "HI 2", "HI 3"][..], &["HI 260", "HIP", "HIP2"][..])
    );
}

#[test]
fn the_ranking_is_by_unmet_need_and_not_by_crowd() {
    let reports =
        "NOTIFY~WA 1~23~6\nNOTIFY~WA 2~10~0\nNOTIFY~WA 3~42~1\nNOTIFY~WA 4~10\nNOTIFY~WA 5~0~0";
    let board = feed_of(&[(0, reports)]).board(at(0));
    assert_eq!(names(&board, board.ranking()), ["WA 3", "WA 2", "WA 4"]);
    assert_eq!(board.totals().without_mentor, 10);
}

#[test]
fn waiting_counts_but_only_as_far_as_it_was_observed() {
    let waiting = "NOTIFY~WA 2~8~0";
    let board = feed_of(&[(0, waiting), (300, waiting), (600, waiting), (600, "NOTIFY~WA 1~10~0")])
        .board(at(900));
    assert_eq!(names(&board, board.ranking()), ["WA 2", "WA 1"]);
    assert_eq!(tile(&board, "WA 2").waited(), Some(Duration::from_mins(10)));
    let after_a_gap = feed_of(&[(0, waiting), (300, waiting), (1000, waiting)]).board(at(1000));
    assert_eq!(tile(&after_a_gap, "WA 2").waited(), None);
}

#[test]
fn a_wait_runs_on_however_the_counts_change_until_nobody_waits() {
    let mut reports =
        vec![(0, "NOTIFY~WA 1~30~1"), (540, "NOTIFY~WA 1~30"), (1080, "NOTIFY~WA 1~30~0")];
    reports.extend([0, 540, 1080].map(|second| (second, "NOTIFY~WA 2~20~0")));
    reports.sort_by_key(|(second, _)| *second);
    let board = feed_of(&reports).board(at(1080));
    assert_eq!(tile(&board, "WA 1").waited(), Some(Duration::from_mins(18)));
    assert_eq!(names(&board, board.ranking()), ["WA 1", "WA 2"]);

    reports.extend([(1090, "NOTIFY~WA 1~30~6"), (1100, "NOTIFY~WA 1~30~0")]);
    assert_eq!(tile(&feed_of(&reports).board(at(1100)), "WA 1").waited(), None);
}

#[test]
fn surplus_slots_and_unknown_islands_get_tiles() {
    let mail = "Region: Gate One (256, 512)\nLocal-Position: (1.5, 2, 3)\n\nNOTIFY~Gate~4~0";
    let board = feed_of(&[(0, &format!("{ONE_LINE}, 0, 6~1")), (0, mail)]).board(at(0));
    assert_eq!(names(&board, board.tiles.len() - 2..board.tiles.len()), ["WA slot 32", "Gate"]);
    assert_eq!(board.sections[3].heading, "Other places");
    assert_eq!(tile(&board, "Gate").island.position, Some([1, 2, 3]));
}

#[test]
fn islands_are_found_as_people_type_them() {
    let board = feed_of(&[(0, ONE_LINE)]).board(at(0));
    let find = |search: &str| {
        names(
            &board,
            Selection { search: search.into(), ..Selection::default() }
                .arrange(&board, 0..board.tiles.len()),
        )
    };
    assert_eq!((find("217"), find(" hi217")), (vec!["HI 217"], vec!["HI 217"]));
    assert_eq!(find("help island public"), ["HIP", "HIP2"]);
}

#[test]
fn an_episode_raises_one_alert_and_stale_data_none() {
    let rule = AlertRule { residents: 3, after: Duration::from_secs(120) };
    let (mut feed, mut alerts) = (feed_of(&[]), Alerts::default());
    let mut step = |second: u64, count: &str| {
        if !count.is_empty() {
            stream(&mut feed, &format!("NOTIFY~HIP~{count}"), second).unwrap();
        }
        alerts.observe(&feed.board(at(second)), rule, &|_| true).due.len()
    };
    let first_episode = [
        step(0, "3~0"),
        step(119, ""),
        step(120, ""),
        step(130, "2~0"),
        step(140, "9~0"),
        step(400, ""),
    ];
    assert_eq!(first_episode, [0, 0, 1, 0, 0, 0]);
    let stale_then_fresh =
        [step(410, "9~1"), step(420, "9~0"), step(2000, ""), step(2010, "9~0"), step(2130, "")];
    assert_eq!(stale_then_fresh, [0, 0, 0, 0, 1]);
    let unknown_between = [step(2140, "9"), step(2150, "9~0"), step(2400, "")];
    assert_eq!(unknown_between, [0, 0, 0]);
}

#[test]
fn only_waiting_that_the_source_has_confirmed_raises_an_alert() {
    let rule = AlertRule { residents: 3, after: Duration::from_secs(60) };
    for (last_poll, raised) in [(55, 0), (60, 1)] {
        let (mut feed, mut alerts, mut due) = (feed_of(&[]), Alerts::default(), 0);
        for second in 0..200 {
            if second % 5 == 0 && second <= last_poll {
                feed.receive(0, "NOTIFY~HIP~9~0", polled(), at(second)).unwrap();
            }
            due += alerts.observe(&feed.board(at(second)), rule, &|_| true).due.len();
        }
        assert_eq!(due, raised);
    }
}

#[test]
fn pins_match_as_names_do_and_a_stale_board_still_sorts_by_residents() {
    let board = feed_of(&[(0, ONE_LINE)]).board(at(9999));
    let selection = Selection {
        order: Order::Residents,
        pinned: vec![IslandId::of_name("hi217")],
        ..Selection::default()
    };
    let arranged = selection.arrange(&board, board.sections[1].tiles.clone());
    assert_eq!(names(&board, arranged)[..2], ["HI 217", "HIP"]);
}
