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
    let reply = archive
        .answer(&Query { subject: Subject::Everything, span: monday(59, 60), by: By::Island })
        .unwrap();
    let counts: Vec<_> =
        reply.series.iter().map(|it| (&*it.island, &*it.group, it.rows[0].count())).collect();
    assert_eq!(counts, [("HI 1", "HI", Some(Count::new(7, 1))), ("WA 1", "WA", Some(older))]);
}

#[test]
fn a_query_and_its_reply_survive_the_wire() {
    let name = "HI Café & a=b+c";
    let mut archive = Archive::default();
    hold(&mut archive, &board(&[(name, Some(Count::new(7, 1)))]), monday(0, 90));
    for subject in [Subject::Everything, Subject::Group("HI".into()), island(name)] {
        for by in [By::Step(MINUTE), By::Island] {
            let query = Query { subject: subject.clone(), span: monday(0, HOUR), by };
            assert_eq!(Query::parse(&query.to_string(), moment(0)).as_ref(), Ok(&query));
            let reply = archive.answer(&query).unwrap();
            assert!(!reply.series[0].rows.is_empty());
            assert_eq!(
                serde_json::from_str::<Reply>(&serde_json::to_string(&reply).unwrap()).unwrap(),
                reply
            );
        }
    }
}

#[test]
fn an_empty_query_means_the_last_day_by_hour() {
    let query = Query { subject: Subject::Everything, span: monday(-DAY, 0), by: By::Step(HOUR) };
    assert_eq!(Query::parse("", moment(MONDAY)), Ok(query));
}

#[test]
fn a_bad_query_names_its_fault() {
    for (text, message) in [
        ("from=yesterday", r#"from: expected a whole number of seconds, found "yesterday""#),
        ("by=moon", r#"expected from, to, step, by=island, group or island, found "by=moon""#),
        ("from=9&to=9", "`from` must come before `to`"),
        ("step=0", "that is more than 10000 rows: ask for a step of at least 9 seconds"),
    ] {
        assert_eq!(Query::parse(text, moment(MONDAY)).unwrap_err().to_string(), message);
    }
}
