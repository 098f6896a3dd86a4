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
fn stale_islands_are_left_out() {
    let mut board = board(&[("HI 1", Some(Count::new(4, 0))), ("HI 2", Some(Count::new(9, 0)))]);
    board.tiles[1].state = islewatch_core::TileState::Stale;
    let mut archive = Archive::default();
    hold(&mut archive, &board, monday(0, 60));
    assert_eq!(
        total(&archive, Subject::Everything, monday(0, HOUR)).peak(Measure::Residents),
        Some(4)
    );
    assert!(total(&archive, island("HI 2"), monday(0, HOUR)).is_gap());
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
fn a_clock_set_back_counts_nothing_twice() {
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
