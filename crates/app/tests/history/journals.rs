//! Which journals there are, and when they are saved.

use super::*;

const NORTH: (&str, Option<u16>) = ("North", Some(4));
const SOUTH: (&str, Option<u16>) = ("South", Some(9));

#[test]
fn journals_have_the_names_that_0_1_1_stored_them_under() {
    let named = |names: &[&str]| {
        names.iter().map(|it| JournalId::Browser(it.to_string())).collect::<Vec<_>>()
    };
    assert_eq!(feeds(&["a", "b"]).journals(), named(&["a b", "a", "b"]));
    let link = HistorySource::Feeds { urls: vec!["a".into()], from_link: true };
    assert_eq!(link.journals(), named(&["link a"]));
    let screen = HistorySource::Fragment { layout: "ours.csv".into(), title: "Hub".into() };
    assert_eq!(screen.journals(), named(&["ours.csv Hub #dump"]));
    assert_eq!(HistorySource::Snapshot.journals(), []);
}

#[test]
fn adding_feeds_keeps_the_history_so_far_and_counts_nothing_twice() {
    let mut browser = having_watched(Span::new(NOON - 2 * HOUR, NOON + 600));
    browser.watch(&feeds(&["north", "south"]), &[NORTH, SOUTH], Span::new(NOON + 600, NOON + 1200));
    let all = [SOUTH, NORTH, ("West", Some(1))];
    browser.watch(&feeds(&["south", "north", "west"]), &all, Span::new(NOON + 1200, NOON + 1800));
    for range in ["range=6-hours", "range=week"] {
        let report = browser.report(&address(range));
        let minutes =
            column(&report.sheet(ReportTable::WorstIslands), "Resident-minutes without a mentor");
        assert_eq!(minutes, [4 * 150, 9 * 20, 10].map(|minutes| minutes.to_string()));
        assert_eq!(report.averages()[0].figure, "5.3", "790 resident-minutes in 150 minutes");
        assert!(report.readout(Some(NOON - HOUR)).heading.contains("partly observed (33.3%)"));
    }
}

#[test]
fn a_removed_feed_stays_in_the_list_and_all_sources_deletes_every_part() {
    let mut browser = having_watched(Span::before(NOON - DAY, 600));
    browser.watch(&feeds(&["west"]), &[("West", Some(7))], Span::before(NOON - 9 * DAY, 600));
    browser.watch(&feeds(&["north", "south"]), &[NORTH, SOUTH], Span::before(NOON, 600));
    let all = browser.journals.choose(&address("")).unwrap();
    assert_eq!(all.journals().cloned().collect::<Vec<_>>(), feeds(&["north", "south"]).journals());

    let options = browser.journals.options(&all.journal);
    let labels: Vec<_> = options.iter().map(|option| &option.label).collect();
    assert_eq!(labels, ["All sources", "north", "south", "west (not followed now)"]);
    let west = browser.after(&address(""), HistoryCommand::ChooseJournal(options[3].value.clone()));
    assert_eq!(browser.report(&west).averages()[0].figure, "7");
    assert_eq!(browser.journals.choose(&west).unwrap().journals().count(), 1);
}

#[test]
fn saves_start_soon_grow_rarer_and_go_on_when_the_clock_is_set_back() {
    let (mut recording, whole) = (Recording::new(&feeds(&["north"])), board(&[NORTH]));
    let boards = Boards { whole: &whole, of_feed: &|_| Board::default() };
    let (mut archive, mut saves) = (Archive::default(), Vec::new());
    for elapsed in 0..300 {
        let wall = NOON + elapsed - if elapsed < 200 { 0 } else { 3 * HOUR };
        if recording.tick(moment(wall), moment(NOON + elapsed), false, &boards) {
            saves.push(elapsed);
            recording.take().iter().for_each(|(_, batch)| _ = archive.save(batch).unwrap());
        }
    }
    assert_eq!(saves, [5, 15, 35, 75, 135, 195, 200, 260]);
    let query = HistoryQuery {
        subject: Subject::Everything,
        span: Span::before(NOON + HOUR, DAY),
        by: By::Step(HOUR),
    };
    let rows = archive.answer(&query, &Recent::default()).unwrap().into_rows();
    assert_eq!(rows.iter().map(|row| row.span.seconds()).collect::<Vec<_>>(), [60, 195]);
}

#[test]
fn a_feed_that_never_answers_leaves_all_sources_partly_observed() {
    let (mut recording, whole) = (Recording::new(&feeds(&["north", "south"])), board(&[NORTH]));
    let boards = Boards { whole: &whole, of_feed: &|feed| board(&[NORTH][feed..]) };
    for second in [NOON, NOON + 60] {
        recording.observe(moment(second), &boards);
    }
    let recent = recording.recent(&feeds(&["north", "south"]).journals()[0], &whole);
    let query = HistoryQuery {
        subject: Subject::Everything,
        span: Span::new(NOON, NOON + 60),
        by: By::Step(HOUR),
    };
    let total = Archive::default().answer(&query, &recent).unwrap().series[0].total();
    assert_eq!(total.share_observed(Measure::Residents, 60), 0.5);
}
