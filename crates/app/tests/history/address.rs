//! The address, and what the controls do to it.

use HistoryCommand::{Earlier, Later};

use super::*;

#[test]
fn the_address_holds_all_that_is_on_show_and_leaves_the_rest_alone() {
    let query = "?view=history&history=0a1b2c3d&of=island%3AHI%20217&range=day&from=100&to=200&moment=150&zone=local&compare=week";
    let mut params = Params::parse("view=history&of-source=2");
    address(query).write(&mut params);
    assert_eq!(params.to_string(), query);
    HistoryAddress::default().write(&mut params);
    assert_eq!(params.to_string(), "?view=history");
}

#[test]
fn an_island_named_as_for_its_panel_is_the_subject() {
    let mut params = Params::parse("view=history&of=group:HI&island=HIP");
    HistoryAddress::read(&params).write(&mut params);
    assert_eq!(params.to_string(), "?view=history&of=island%3AHIP");
}

#[test]
fn paging_goes_by_calendar_steps_and_comes_back_to_the_present() {
    for now in [NOON + 754, SPRING + 3 * DAY + 754, AUTUMN + 9 * DAY + 754, SPRING + DAY - 600] {
        let browser = having_watched(Span::before(now, 60));
        for range in TimeRange::ALL {
            let live = browser.after(&address(""), HistoryCommand::ChooseRange(range));
            let mut pages = vec![live.clone()];
            for _ in 0..3 {
                pages.push(browser.after(pages.last().unwrap(), Earlier));
            }
            let spans: Vec<_> = pages.iter().filter_map(|page| page.span).collect();
            assert_eq!(spans[0].to, browser.report(&live).span.from);
            assert_eq!((spans[1].to, spans[2].to), (spans[0].from, spans[1].from));
            let wall = |second| second + (ZONES.slt)(second);
            for span in spans {
                let length = if range.seconds() < DAY {
                    span.seconds()
                } else {
                    wall(span.to) - wall(span.from)
                };
                assert_eq!(length, range.seconds(), "{range:?} at {now}");
            }
            for pair in pages.windows(2) {
                assert_eq!(browser.after(&pair[1], Later), pair[0], "{range:?} at {now}");
            }
            assert_eq!(browser.after(&live, Later), live);
        }
    }
}

#[test]
fn a_zoomed_span_keeps_its_length_when_it_is_paged_up_to_the_present() {
    let browser = having_watched(Span::before(NOON, HOUR));
    let mut page = browser.after(&address(""), HistoryCommand::Zoom(Span::before(NOON - 900, 600)));
    for end in [NOON - 300, NOON, NOON] {
        page = browser.after(&page, Later);
        assert_eq!(page.span, Some(Span::before(end, 600)));
    }
    let fixed = browser.report(&page).fixed_time().unwrap();
    assert_eq!(fixed, "Showing a fixed time: Mon 4 Jan 2027 03:50 to Mon 4 Jan 2027 04:00 SLT.");
}

#[test]
fn an_address_that_cannot_be_followed_says_why() {
    use HistoryNotice::*;
    let browser = having_watched(Span::before(NOON, HOUR));
    let between = |from, to| format!("from={}&to={}", NOON + from, NOON + to);
    for (query, notices) in [
        ("of-source=1&of=island:north".into(), vec![]),
        ("of-source=2".into(), vec![NoSuchSource(2)]),
        ("history=0a1b2c3d".into(), vec![OtherJournal]),
        ("of=island:Atlantis".into(), vec![UnknownSubject("Atlantis".into())]),
        ("of=moon&range=decade".into(), vec![BadParameter("of"), BadParameter("range")]),
        ("from=yesterday".into(), vec![BadParameter("from")]),
        (between(HOUR, DAY), vec![InTheFuture]),
        (between(-2 * YEAR, 0), vec![TooLong]),
        (between(-WEEK, -DAY), vec![NotRecordedHere]),
    ] {
        assert_eq!(browser.notices(&query), notices, "{query}");
    }
}

#[test]
fn a_zoom_in_the_demo_does_not_apply_to_a_real_feed() {
    let mut browser = Browser::default();
    browser.watch(&HistorySource::Demo, &[("HI", Some(1))], Span::before(NOON - WEEK, HOUR));
    let zoomed = browser.after(&address(""), HistoryCommand::Zoom(Span::before(NOON - WEEK, 600)));
    browser.journals.stored.clear();
    browser.watch(&feeds(&["north"]), &[("North", Some(4))], Span::before(NOON, 600));
    let report = browser.report(&zoomed);
    assert_eq!((report.range, &*report.averages()[0].figure), (Some(TimeRange::Hour), "4"));
    assert_eq!(report.notices(&browser.board), [HistoryNotice::OtherJournal]);
}
