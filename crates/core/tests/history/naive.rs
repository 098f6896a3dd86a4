//! Every aggregate against a calculation that looks at each second.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const NAMES: [&str; 4] = ["HI 1", "HI 2", "WA 1", "WA 2"];
const PATIENCE: i64 = 9 * HOUR;
const MEASURES: [Measure; 4] =
    [Measure::Residents, Measure::Mentors, Measure::WithoutMentor, Measure::Lacking];

type Counts = [Option<Count>; 4];

fn count() -> impl Strategy<Value = Option<Count>> {
    let residents = prop_oneof![9 => 0..13u16, 1 => Just(u16::MAX)];
    let count = (residents, prop::option::weighted(0.8, 0..3u16))
        .prop_map(|(residents, mentors)| Count { residents, mentors });
    prop::option::weighted(0.8, count)
}

/// The wait before a board, the board, and which of two recorders then save.
fn observation() -> impl Strategy<Value = (i64, Counts, [bool; 2])> {
    (
        prop_oneof![4 => 0..3i64, 4 => 0..HOUR, 2 => 0..12 * HOUR],
        prop::array::uniform4(count()),
        any::<[bool; 2]>(),
    )
}

/// What each measure was in one second, where known.
fn values(counts: &[Count]) -> [Option<u64>; 4] {
    let judged = || {
        counts
            .iter()
            .filter_map(|count| Some((u64::from(count.residents), u64::from(count.mentors?))))
    };
    let sum = |of: fn(u64, u64) -> u64| {
        judged().map(|(residents, mentors)| of(residents, mentors)).reduce(|a, b| a + b)
    };
    [
        counts.iter().map(|count| u64::from(count.residents)).reduce(|a, b| a + b),
        sum(|_, mentors| mentors),
        sum(|residents, mentors| if mentors == 0 { residents } else { 0 }),
        sum(|residents, mentors| residents.div_ceil(5).saturating_sub(mentors)),
    ]
}

/// Checks figures against the counts of each second in which there were any.
fn check(figures: &Aggregate, seconds: &[(i64, Vec<Count>)]) {
    assert_eq!(figures.span, Span::new(seconds[0].0, seconds[seconds.len() - 1].0 + 1));
    let all: Vec<_> = seconds.iter().map(|(_, counts)| values(counts)).collect();
    for (at, measure) in MEASURES.into_iter().enumerate() {
        let known: Vec<u64> = all.iter().filter_map(|values| values[at]).collect();
        let sum = known.iter().copied().reduce(|a, b| a + b);
        assert_eq!(figures.observed(measure), known.len() as i64, "{measure:?}");
        assert_eq!(figures.sum(measure), sum, "{measure:?}");
        assert_eq!(
            figures.mean(measure),
            sum.map(|sum| sum as f64 / known.len() as f64),
            "{measure:?}"
        );
        assert_eq!(figures.peak(measure), known.iter().copied().max(), "{measure:?}");
    }
    let counts = || seconds.iter().flat_map(|(_, counts)| counts);
    let residents = |with: fn(u16) -> bool| -> f64 {
        counts()
            .filter(|count| count.mentors.is_some_and(with))
            .map(|count| f64::from(count.residents))
            .sum()
    };
    let (judged, alone) = (residents(|_| true), residents(|mentors| mentors == 0));
    assert_eq!(figures.covered(), (judged > 0.0).then(|| 1.0 - alone / judged));
    assert_eq!(figures.islands(), Some(counts().count() as f64 / seconds.len() as f64));
}

/// The seconds of `span` in which any island whose name starts with `prefix` had a count.
fn observed(timeline: &[(Span, Counts)], span: Span, prefix: &str) -> Vec<(i64, Vec<Count>)> {
    let mut seconds = Vec::new();
    for (held, counts) in timeline {
        let named = NAMES.iter().zip(counts).filter(|(name, _)| name.starts_with(prefix));
        let counts: Vec<Count> = named.filter_map(|(_, count)| *count).collect();
        let each =
            (held.from..held.to).filter(|second| span.contains(*second) && !counts.is_empty());
        seconds.extend(each.map(|second| (second, counts.clone())));
    }
    seconds
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_aggregate_matches_the_seconds(
        observations in prop::collection::vec(observation(), 2..40),
        (from, length) in (-HOUR..4 * HOUR, prop_oneof![1..2 * HOUR, DAY..4 * DAY]),
        step in prop::sample::select(vec![7, MINUTE, 5000, HOUR, 6 * HOUR, DAY, WEEK]),
        subject in prop::sample::select(vec![Subject::Everything, Subject::Group("WA".into()), island("HI 2")]),
    ) {
        let mut recorders = [(); 2].map(|()| Recorder::with_patience(PATIENCE));
        let (mut archive, mut timeline) = (Archive::default(), Vec::new());
        let (mut now, mut held) = (MONDAY - 2 * HOUR, [None; 4]);
        let span = Span::new(now + from, now + from + length);
        for (wait, counts, saves) in observations {
            if wait <= PATIENCE {
                timeline.push((Span::new(now, now + wait), held));
            }
            (now, held) = (now + wait, counts);
            for (recorder, saves) in recorders.iter_mut().zip(saves) {
                recorder.observe(moment(now), &board(&NAMES.into_iter().zip(counts).collect::<Vec<_>>()));
                if saves {
                    save(&mut archive, recorder);
                }
            }
        }
        let query = HistoryQuery { subject: subject.clone(), span, by: By::Step(step) };
        let before_saving = archive.answer(&query, &recorders[0].recent()).unwrap().into_rows();
        let copy = recorders[1].recent();
        recorders.iter_mut().for_each(|recorder| save(&mut archive, recorder));

        let seconds = observed(&timeline, span, subject.name());
        let steps: Vec<_> = seconds.chunk_by(|a, b| a.0 / step == b.0 / step).collect();
        let found = rows(&archive, subject.clone(), span, step);
        assert_eq!(before_saving, found);
        assert_eq!(archive.answer(&query, &copy).unwrap().into_rows(), found);
        assert_eq!(found.len(), steps.len());
        found.iter().zip(steps).for_each(|(row, seconds)| check(row, seconds));

        let hours = rows(&archive, subject.clone(), span, HOUR);
        for (at, shift) in shifts(&hours, span, &Zone::default()).iter().enumerate() {
            let start = MONDAY + at as i64 * HOUR;
            let within = |start| &seconds[seconds.partition_point(|it| it.0 < start)..seconds.partition_point(|it| it.0 < start + HOUR)];
            match [within(start - WEEK), within(start)].concat() {
                seconds if seconds.is_empty() => assert!(shift.figures.is_gap()),
                seconds => check(&shift.figures, &seconds),
            }
        }

        let names = NAMES.iter().filter(|name| name.starts_with(subject.name()));
        let islands: Vec<_> = names.map(|name| (name, observed(&timeline, span, name))).filter(|it| !it.1.is_empty()).collect();
        let reply = answer(&archive, &HistoryQuery { subject, span, by: By::Island });
        assert_eq!(reply.series.len(), islands.len());
        for (series, (name, seconds)) in reply.series.iter().zip(islands) {
            assert_eq!(series.island, *name);
            check(&series.rows[0], &seconds);
        }
    }
}
