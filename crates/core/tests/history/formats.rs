//! What users have stored must open in every later release.

use super::*;

/// Midnight between the two days of the fixture.
const MIDNIGHT: i64 = MONDAY + DAY;

pub fn written_by_0_1_1() -> Archive {
    let chunk = |line: &str| {
        let (key, hex) = line.split_once(' ').unwrap();
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        (key.parse().unwrap(), (0..hex.len()).step_by(2).map(byte).collect())
    };
    Archive { chunks: include_str!("written-by-0.1.1/chunks.txt").lines().map(chunk).collect() }
}

fn assert_answers_as_0_1_1_did(archive: &Archive) {
    let answers: Vec<_> = include_str!("written-by-0.1.1/answers.txt").lines().collect();
    assert_eq!(answers.len(), 6);
    for line in answers {
        let (query, expected) = line.split_once(' ').unwrap();
        let mut reply = answer(archive, &HistoryQuery::parse(query, moment(0)).unwrap());
        reply.series.iter_mut().for_each(|series| series.id = Default::default());
        assert_eq!(serde_json::to_string(&reply).unwrap(), expected, "{query}");
    }
}

#[test]
fn format_1_opens_whole_and_stays_whole_when_it_is_added_to() {
    let mut archive = written_by_0_1_1();
    assert_answers_as_0_1_1_did(&archive);

    // One for every shard, so that the first day's chunks are all rewritten.
    let others = ["X 1", "X 2", "X 3", "X 4", "X 5", "X 6", "X 7", "X 8"];
    let others = board(&others.map(|name| (name, Some(Count::new(1, 0)))));
    hold(&mut archive, &others, Span::before(MIDNIGHT - 2 * HOUR, 60));
    assert_answers_as_0_1_1_did(&archive);

    let names = ["HIP", "HI 2", "Café Hub", "Sky Gate"];
    let board = board(&names.map(|name| (name, Some(Count::new(1, 0)))));
    hold(&mut archive, &board, Span::new(MIDNIGHT + 6, MIDNIGHT + 16));
    for step in [MINUTE, HOUR, DAY] {
        let sums = names.map(|name| {
            let rows = rows(&archive, island(name), Span::new(MIDNIGHT, MIDNIGHT + DAY), step);
            Aggregate::total(&rows).sum(Measure::Residents).unwrap()
        });
        assert_eq!(sums, [72 + 10, 18 + 10, 20 + 10, 66 + 10]);
    }
}

#[test]
fn format_2_is_as_published() {
    let mut archive = Archive::default();
    let counts = [("HI 1", Some(Count::new(7, 1))), ("HI 2", Some(Count::new(2, 0)))];
    let mut board = board(&counts);
    hold(&mut archive, &board, monday(5, 205));
    go_stale(&mut board.tiles[1]);
    hold(&mut archive, &board, monday(205, 300));
    let line = |(key, chunk): (_, &Vec<u8>)| format!("{key:08x} {}\n", chunk.escape_ascii());
    let stored: String = archive.chunks.iter().map(line).collect();
    assert_eq!(stored, include_str!("format-2.txt"));
}

#[test]
fn a_store_of_a_newer_format_is_refused_and_left_alone() {
    let mut archive = Archive::default();
    hold(&mut archive, &one_island(3, 1), monday(0, 60));
    archive.chunks.values_mut().for_each(|chunk| chunk[0] = 3);
    let before = archive.chunks.clone();

    let mut recorder = Recorder::default();
    for second in [60, 120] {
        recorder.observe(moment(MONDAY + second), &one_island(3, 1));
    }
    assert_eq!(
        archive.answer(&HistoryQuery::board_at(MONDAY), &recorder.recent()),
        Err(NewerFormat)
    );
    assert_eq!(archive.save(&recorder.take()[0]), Err(NewerFormat));
    assert_eq!(archive.chunks, before);
}

#[test]
fn one_chunk_of_a_newer_format_is_left_alone_while_the_others_go_on() {
    let mut archive = Archive::default();
    hold(&mut archive, &one_island(3, 1), monday(0, 60));
    let mut last = archive.chunks.last_entry().unwrap();
    last.get_mut()[0] = 3;
    let before = (*last.key(), last.get().clone());
    hold(&mut archive, &one_island(3, 1), monday(60, 120));
    assert_eq!(archive.chunks[&before.0], before.1);
    assert_eq!(total(&archive, island("HI 1"), monday(0, HOUR)).span, monday(0, 120));
}
