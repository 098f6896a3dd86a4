//! Queries, and their way over HTTP.

use super::*;

#[test]
fn one_second_by_island_is_the_board_as_it_was() {
    let mut archive = Archive::default();
    let older = Count { residents: 0, mentors: None };
    hold(
        &mut archive,
        &board(&[("HI 1", Some(Count::new(7, 1))), ("HI 2", None), ("WA 1", Some(older))]),
        monday(0, 60),
    );
    hold(&mut archive, &one_island(1, 0), monday(60, 120));
    let reply = answer(&archive, &HistoryQuery::board_at(MONDAY + 59));
    let past = reply.board(MONDAY + 59, &board(&[("HI 2", Some(older)), ("HI 1", None)]), "Gone");
    let counts: Vec<_> = past.tiles.iter().map(|tile| (&*tile.island.name, tile.live())).collect();
    assert_eq!(counts, [("HI 2", None), ("HI 1", Some(Count::new(7, 1))), ("WA 1", Some(older))]);
    assert_eq!(past.sections[1].tiles, 2..3);
    assert!(!reply.exceeds(monday(59, 60)));
}

#[test]
fn the_worst_islands_come_first_with_the_mentors_they_need() {
    let counts = [("HI 1", 42, 1), ("HI 2", 3, 0), ("HI 3", 5, 1), ("HI 4", 11, 0)];
    let mut archive = Archive::default();
    hold(
        &mut archive,
        &board(
            &counts.map(|(name, residents, mentors)| (name, Some(Count::new(residents, mentors)))),
        ),
        monday(0, 60),
    );
    let reply = answer(
        &archive,
        &HistoryQuery { subject: Subject::Everything, span: monday(0, DAY), by: By::Island },
    );
    let worst = worst(reply.series, Series::total, Aggregate::unmentored_minutes);
    let needs: Vec<_> = worst.iter().map(|it| (&*it.island, it.total().mentors_needed())).collect();
    assert_eq!(needs, [("HI 4", Some(3)), ("HI 2", Some(1)), ("HI 1", Some(8))]);
}

#[test]
fn a_query_and_its_reply_survive_the_wire() {
    let name = "HI Café & a=b+c";
    let mut archive = Archive::default();
    let mut board = board(&[(name, Some(Count::new(7, 1))), ("HI 2", Some(Count::new(1, 0)))]);
    go_stale(&mut board.tiles[1]);
    hold(&mut archive, &board, monday(0, 90));
    for subject in [Subject::Everything, Subject::Group("HI".into()), island(name)] {
        for by in [By::Step(MINUTE), By::Island] {
            let query = HistoryQuery { subject: subject.clone(), span: monday(0, HOUR), by };
            assert_eq!(HistoryQuery::parse(&query.to_string(), moment(0)).as_ref(), Ok(&query));
            let reply = answer(&archive, &query);
            assert!(!reply.series[0].rows.is_empty());
            let json = serde_json::to_string(&reply).unwrap();
            assert_eq!(serde_json::from_str::<HistoryReply>(&json).unwrap(), reply);
        }
    }
}

#[test]
fn an_empty_query_means_the_last_day_by_hour() {
    let query =
        HistoryQuery { subject: Subject::Everything, span: monday(-DAY, 0), by: By::Step(HOUR) };
    assert_eq!(HistoryQuery::parse("", moment(MONDAY)), Ok(query));
}

#[test]
fn a_bad_query_names_its_fault() {
    for (text, message) in [
        ("from=yesterday", r#"from: expected a whole number of seconds, found "yesterday""#),
        ("by=moon", r#"expected from, to, step, by=island, group or island, found "by=moon""#),
        ("from=9&to=9", "`from` must come before `to`"),
        ("step=0", "that is more than 10000 rows: ask for a step of at least 9 seconds"),
    ] {
        assert_eq!(HistoryQuery::parse(text, moment(MONDAY)).unwrap_err().to_string(), message);
    }
}
