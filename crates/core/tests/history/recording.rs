//! What is recorded, and what is left as a gap.

use super::*;

#[test]
fn time_asleep_is_a_gap() {
    let (mut archive, mut recorder) = (Archive::default(), Recorder::default());
    for second in [0, 60, 120, 600, 630] {
        recorder.observe(moment(MONDAY + second), &one_island(4, 0));
    }
    save(&mut archive, &mut recorder);
    let spans: Vec<_> = rows(&archive, Subject::Everything, monday(0, HOUR), 300)
        .iter()
        .map(|row| row.span)
        .collect();
    assert_eq!(spans, [monday(0, 120), monday(600, 630)]);
}

#[test]
fn stale_islands_are_left_out_and_make_the_time_partly_observed() {
    let mut board = board(&[("HI 1", Some(Count::new(4, 0))), ("HI 2", Some(Count::new(9, 0)))]);
    go_stale(&mut board.tiles[1]);
    let mut archive = Archive::default();
    hold(&mut archive, &board, monday(0, 60));
    assert_eq!(
        total(&archive, Subject::Everything, monday(0, HOUR)).peak(Measure::Residents),
        Some(4)
    );
    assert!(total(&archive, island("HI 2"), monday(0, HOUR)).is_gap());
    let share =
        |subject| total(&archive, subject, monday(0, 60)).share_observed(Measure::Residents, 60);
    assert_eq!((share(Subject::Everything), share(island("HI 1"))), (0.5, 1.0));
}

#[test]
fn unknown_mentors_are_not_counted_as_none() {
    let mut archive = Archive::default();
    hold(
        &mut archive,
        &board(&[("HI 1", Some(Count { residents: 7, mentors: None }))]),
        monday(0, 60),
    );
    let figures = total(&archive, Subject::Everything, monday(0, HOUR));
    assert_eq!(figures.mean(Measure::Residents), Some(7.0));
    assert_eq!(
        (figures.mean(Measure::WithoutMentor), figures.covered(), figures.mentors_needed()),
        (None, None, None)
    );
}

#[test]
fn history_follows_the_island_through_an_edited_layout() {
    let (mut archive, mut recorder) = (Archive::default(), Recorder::default());
    let (busy, calm) = (Some(Count::new(9, 0)), Some(Count::new(1, 0)));
    let edited = board(&[("HI 2", calm), ("hi1", busy)]);
    recorder.observe(moment(MONDAY), &board(&[("HI 1", busy), ("HI 2", calm)]));
    recorder.observe(moment(MONDAY + 30), &edited);
    recorder.observe(moment(MONDAY + 60), &edited);
    save(&mut archive, &mut recorder);
    assert_eq!(
        total(&archive, island("HI 1"), monday(0, HOUR)).sum(Measure::Residents),
        Some(9 * 60)
    );
}

#[test]
fn a_clock_corrected_by_seconds_counts_nothing_twice() {
    let (mut archive, mut recorder) = (Archive::default(), Recorder::default());
    for second in [100, 160, 70, 130, 190] {
        recorder.observe(moment(MONDAY + second), &one_island(2, 0));
    }
    save(&mut archive, &mut recorder);
    assert_eq!(
        total(&archive, Subject::Everything, monday(0, HOUR)).observed(Measure::Residents),
        120
    );
}

#[test]
fn a_whole_grid_counts_in_the_totals_and_its_first_islands_singly() {
    let names: Vec<_> = (0..30_000).map(|number| format!("G{} {number}", number / 200)).collect();
    let islands: Vec<_> =
        names.iter().map(|name| (name.as_str(), Some(Count::new(2, 0)))).collect();
    let mut archive = Archive::default();
    hold(&mut archive, &board(&islands), monday(0, 60));
    let peak = |subject| total(&archive, subject, monday(0, HOUR)).peak(Measure::Residents);
    assert_eq!(peak(Subject::Everything), Some(60_000));
    assert_eq!(
        (peak(Subject::Group("G99".into())), peak(Subject::Group("G100".into()))),
        (Some(400), None)
    );
    assert_eq!((peak(island("G12 2499")), peak(island("G12 2500"))), (Some(2), None));
}

#[test]
fn stale_names_give_way_to_islands_that_report() {
    let names: Vec<_> = (0..MAX_TRACKED_ISLANDS).map(|number| format!("G{number} ghost")).collect();
    let names = names.iter().map(String::as_str).chain(["Real island"]);
    let mut board = board(&names.map(|name| (name, Some(Count::new(2, 0)))).collect::<Vec<_>>());
    let (mut archive, mut recorder) = (Archive::default(), Recorder::default());
    recorder.observe(moment(MONDAY), &board);
    board.tiles[..MAX_TRACKED_ISLANDS].iter_mut().for_each(go_stale);
    for second in [20, 60] {
        recorder.observe(moment(MONDAY + second), &board);
    }
    save(&mut archive, &mut recorder);
    for subject in [island("Real island"), Subject::Group("Real".into())] {
        assert_eq!(total(&archive, subject, monday(0, HOUR)).span, monday(20, 60));
    }
}

#[test]
fn a_flood_of_new_names_does_not_push_out_an_island_that_reports() {
    let names: Vec<_> = (0..MAX_TRACKED_ISLANDS).map(|number| format!("A {number}")).collect();
    let names = names.iter().map(String::as_str).chain(["HI 1"]);
    let flooded = board(&names.map(|name| (name, Some(Count::new(2, 0)))).collect::<Vec<_>>());
    let (mut archive, mut recorder) = (Archive::default(), Recorder::default());
    for (second, board) in [(0, &one_island(2, 0)), (20, &flooded), (60, &flooded)] {
        recorder.observe(moment(MONDAY + second), board);
    }
    save(&mut archive, &mut recorder);
    assert_eq!(total(&archive, island("HI 1"), monday(0, HOUR)).span, monday(0, 60));
}

#[test]
fn history_follows_a_clock_set_back_by_hours_and_counts_both_times_once() {
    let mut archive = Archive::default();
    let mut tabs = [Recorder::default(), Recorder::default()];
    let before = board(&[("HI 1", Some(Count::new(4, 0))), ("HI 2", Some(Count::new(1, 0)))]);
    for (span, board) in [(monday(0, 4 * HOUR), before), (monday(HOUR, 2 * HOUR), one_island(9, 0))]
    {
        for second in (span.from..=span.to).step_by(30) {
            for (tab, saves_at) in tabs.iter_mut().zip([0, 30]) {
                tab.observe(moment(second), &board);
                if second % MINUTE == saves_at {
                    save(&mut archive, tab);
                }
            }
        }
    }
    let lived_twice = rows(&archive, Subject::Everything, monday(HOUR, 2 * HOUR), MINUTE);
    assert_eq!(Aggregate::total(&lived_twice).sum(Measure::Residents), Some(9 * 3600));
    assert_eq!(answer(&archive, &HistoryQuery::board_at(MONDAY + HOUR + 90)).series.len(), 1);
    let all = total(&archive, Subject::Everything, monday(0, DAY));
    assert_eq!(all.sum(Measure::Residents), Some((5 * 4 + 9) * 3600));
}
