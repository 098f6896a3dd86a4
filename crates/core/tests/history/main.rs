//! History, from boards in to answers out.

mod calendar;
mod damage;
mod formats;
mod identity;
mod naive;
mod queries;
mod recording;
mod storage;

use std::sync::Arc;

use islewatch_core::history::*;
use islewatch_core::{Board, Count, Island, Moment, Report, Section, Tile};

/// Monday, 4 January 2027, at midnight UTC.
const MONDAY: i64 = 1_799_020_800;

fn moment(second: i64) -> Moment {
    Moment::from_millis(second * 1000)
}

/// A board of fresh counts. An island's group is the first word of its name.
fn board(islands: &[(&str, Option<Count>)]) -> Board {
    let mut board = Board::default();
    for (at, (name, count)) in islands.iter().enumerate() {
        let group = name.split(' ').next().unwrap().to_owned();
        let island = Arc::new(Island::named(name, &group));
        board.tiles.push(Tile::new(
            &island,
            count.map(|count| Report::from_sensor(count, moment(0))),
            moment(0),
        ));
        match board.sections.last_mut().filter(|section| section.name == group) {
            Some(section) => section.tiles.end += 1,
            None => board.sections.push(Section {
                name: group,
                heading: String::new(),
                tiles: at..at + 1,
            }),
        }
    }
    board
}

/// Lets a tile's report go out of date.
fn go_stale(tile: &mut Tile) {
    let report = tile.count().map(|count| Report::from_sensor(count, moment(0)));
    *tile = Tile::new(&tile.island, report, moment(DAY));
}

fn one_island(residents: u16, mentors: u16) -> Board {
    board(&[("HI 1", Some(Count::new(residents, mentors)))])
}

fn save(archive: &mut Archive, recorder: &mut Recorder) {
    for batch in recorder.take() {
        archive.save(&batch).unwrap();
    }
}

/// Records that the board held for the whole span.
fn hold(archive: &mut Archive, board: &Board, span: Span) {
    let mut recorder = Recorder::with_patience(span.seconds());
    recorder.observe(moment(span.from), board);
    recorder.observe(moment(span.to), board);
    save(archive, &mut recorder);
}

fn answer(archive: &Archive, query: &HistoryQuery) -> HistoryReply {
    archive.answer(query, &Recent::default()).unwrap()
}

fn rows(archive: &Archive, subject: Subject, span: Span, step: i64) -> Vec<Aggregate> {
    answer(archive, &HistoryQuery { subject, span, by: By::Step(step) }).into_rows()
}

fn total(archive: &Archive, subject: Subject, span: Span) -> Aggregate {
    Aggregate::total(&rows(archive, subject, span, HOUR))
}

fn island(name: &str) -> Subject {
    Subject::Island(name.into())
}

/// From and to so many seconds into [`MONDAY`].
fn monday(from: i64, to: i64) -> Span {
    Span::new(from, to).shifted(MONDAY)
}
