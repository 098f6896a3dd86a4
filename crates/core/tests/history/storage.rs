//! How long each kind of figure is kept.

use super::*;

fn bytes(archive: &Archive) -> usize {
    archive.chunks.values().map(Vec::len).sum()
}

#[test]
fn after_a_week_the_hour_remains_with_its_peak() {
    let mut archive = Archive::default();
    hold(&mut archive, &one_island(1, 0), monday(0, 600));
    hold(&mut archive, &one_island(40, 0), monday(600, 601));
    hold(&mut archive, &one_island(1, 0), monday(WEEK, WEEK + 60));
    assert_eq!(rows(&archive, island("HI 1"), monday(0, HOUR), MINUTE).len(), 11);

    hold(&mut archive, &one_island(1, 0), monday(WEEK + HOUR, WEEK + HOUR + 60));
    for step in [MINUTE, HOUR, DAY] {
        let [row] = rows(&archive, island("HI 1"), monday(0, DAY), step)[..] else {
            panic!("one row")
        };
        assert_eq!((row.span, row.peak(Measure::Residents)), (monday(0, 601), Some(40)));
    }
}

#[test]
fn a_clock_that_jumps_years_ahead_costs_only_the_oldest_periods() {
    let mut archive = Archive::default();
    for day in (0..30).chain([9000]) {
        hold(&mut archive, &one_island(3, 1), monday(0, HOUR).shifted(day * DAY));
    }
    assert_eq!(rows(&archive, island("HI 1"), monday(0, 30 * DAY), HOUR).len(), 29);
}

#[test]
fn the_store_stops_growing_after_a_year() {
    let (mut archive, mut sizes) = (Archive::default(), Vec::new());
    for day in 0..800 {
        hold(&mut archive, &one_island(3, 1), monday(0, 2 * HOUR).shifted(day * DAY));
        sizes.push(bytes(&archive));
    }
    assert_eq!(sizes[399], sizes[799]);
    assert_eq!(rows(&archive, island("HI 1"), monday(0, 800 * DAY), HOUR).len(), 2 * 367);
}

#[test]
fn an_archive_can_forget_islands_and_keep_the_totals() {
    let mut archive = Archive::default();
    for day in 0..30 {
        hold(&mut archive, &one_island(3, 1), monday(0, HOUR).shifted(day * DAY));
    }
    archive.keep_islands_for(9 * DAY);
    let hours = |subject| rows(&archive, subject, monday(0, 30 * DAY), HOUR).len();
    assert_eq!((hours(island("HI 1")), hours(Subject::Everything)), (10, 30));
}
