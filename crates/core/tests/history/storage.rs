use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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

/// What users have stored must open in every later release: add a version, never edit this one.
#[test]
fn version_1_of_the_format_is_as_published() {
    let mut archive = Archive::default();
    hold(
        &mut archive,
        &board(&[
            ("HI 1", Some(Count::new(7, 1))),
            ("HI 2", Some(Count { residents: 2, mentors: None })),
        ]),
        monday(5, 205),
    );
    let stored: String = archive
        .chunks
        .iter()
        .map(|(key, chunk)| format!("{key:08x} {}\n", chunk.escape_ascii()))
        .collect();
    assert_eq!(stored, include_str!("version-1.txt"));
}

#[test]
fn a_newer_format_is_refused_and_left_alone() {
    let mut archive = Archive::default();
    hold(&mut archive, &one_island(3, 1), monday(0, 60));
    archive.chunks.values_mut().for_each(|chunk| chunk[0] = 2);
    let before = archive.chunks.clone();

    let mut recorder = Recorder::default();
    [60, 120]
        .into_iter()
        .for_each(|second| recorder.observe(moment(MONDAY + second), &one_island(3, 1)));
    assert_eq!(archive.save(&recorder.take()[0]), Err(FormatError::Newer));
    assert_eq!(archive.chunks, before);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_chunk_never_gives_rows_outside_the_span(which: prop::sample::Index, at: prop::sample::Index, byte: u8) {
        let mut archive = Archive::default();
        hold(&mut archive, &one_island(3, 1), monday(0, 90));
        let key = *which.get(&archive.chunks.keys().copied().collect::<Vec<_>>());
        *at.get_mut(archive.chunks.get_mut(&key).unwrap()) = byte;
        for by in [By::Step(MINUTE), By::Step(HOUR), By::Island] {
            let reply = archive.answer(&HistoryQuery { subject: Subject::Everything, span: monday(0, DAY), by });
            for row in reply.unwrap_or_default().series.iter().flat_map(|series| &series.rows) {
                prop_assert!(!row.span.within(monday(0, DAY)).is_empty());
            }
        }
    }
}
