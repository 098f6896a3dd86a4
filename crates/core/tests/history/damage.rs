//! Damage is set aside and reported, and recording and answering go on.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::formats::written_by_0_1_1;
use super::*;

const INDEX: ChunkKey = 0;

fn record(archive: &mut Archive, span: Span) -> Vec<ChunkKey> {
    let mut recorder = Recorder::default();
    recorder.observe(moment(span.from), &one_island(3, 1));
    recorder.observe(moment(span.to), &one_island(3, 1));
    archive.save(&recorder.take()[0]).unwrap()
}

/// Queries that read every tier between them.
fn queries(span: Span) -> Vec<HistoryQuery> {
    let kinds = [By::Step(MINUTE), By::Step(HOUR), By::Step(DAY), By::Island];
    let about =
        |subject: Subject| kinds.map(|by| HistoryQuery { subject: subject.clone(), span, by });
    [about(Subject::Everything), about(island("HI 1"))].concat()
}

/// Cuts a chunk short, or alters one byte after its version.
fn spoil(chunk: &mut Vec<u8>, at: Index, flip: Option<u8>) {
    match flip {
        Some(bits) => *at.get_mut(&mut chunk[1..]) ^= bits,
        None => chunk.truncate(at.index(chunk.len())),
    }
}

#[test]
fn a_cut_index_is_made_anew_and_old_chunks_still_expire() {
    let (mut cut, mut whole) = (Archive::default(), Archive::default());
    for day in 0..20 {
        if day == 5 {
            cut.chunks.get_mut(&INDEX).unwrap().pop();
        }
        let span = monday(0, 60).shifted(day * DAY);
        assert_eq!(record(&mut cut, span), if day == 5 { vec![INDEX] } else { vec![] });
        record(&mut whole, span);
    }
    assert_eq!(cut.chunks, whole.chunks);
}

#[test]
fn an_hour_s_figures_stand_in_for_its_damaged_changes() {
    let mut archive = Archive::default();
    hold(&mut archive, &one_island(3, 1), monday(0, 600));
    let (&key, changes) = archive.chunks.iter_mut().nth(1).unwrap();
    changes[0] = 1;
    let reply = answer(&archive, &queries(monday(0, HOUR))[0]);
    assert_eq!(reply.damaged, [key]);
    assert_eq!(reply.into_rows().iter().map(|row| row.span).collect::<Vec<_>>(), [monday(0, 600)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_damage_is_reported_and_kept_and_never_gives_a_wrong_count(which: Index, at: Index, flip in prop::option::of(1..=255_u8)) {
        let mut archive = Archive::default();
        record(&mut archive, monday(0, 60));
        let (&key, chunk) = archive.chunks.iter_mut().nth(which.index(7)).unwrap();
        spoil(chunk, at, flip);
        let spoiled = chunk.clone();

        let replies: Vec<_> = queries(monday(0, DAY)).iter().map(|query| answer(&archive, query)).collect();
        prop_assert_eq!(replies.iter().any(|reply| reply.damaged == [key]), key != INDEX);

        prop_assert_eq!(record(&mut archive, monday(60, 120)), [key]);
        prop_assert!(record(&mut archive, monday(120, 180)).is_empty());
        prop_assert!(archive.chunks.values().any(|chunk| *chunk == spoiled));
        for query in queries(monday(0, DAY)) {
            let reply = answer(&archive, &query);
            let total = reply.series[0].total();
            prop_assert_eq!((total.span.to, total.count()), (MONDAY + 180, Some(Count::new(3, 1))));
            prop_assert!(total.span.from == MONDAY || !reply.damaged.is_empty());
        }
    }

    /// Format 1 has no checksum, so an altered number may pass for a real one.
    #[test]
    fn recording_goes_on_after_any_damage_to_format_1(which: Index, at: Index, flip in prop::option::of(1..=255_u8)) {
        let mut archive = written_by_0_1_1();
        let which = which.index(archive.chunks.len());
        spoil(archive.chunks.values_mut().nth(which).unwrap(), at, flip);
        let span = monday(DAY + 600, DAY + 660);
        record(&mut archive, span);
        for query in queries(monday(0, 2 * DAY)) {
            let reply = answer(&archive, &query);
            prop_assert!(reply.series.iter().any(|series| series.total().span.contains(span.to - 1)));
        }
    }
}
