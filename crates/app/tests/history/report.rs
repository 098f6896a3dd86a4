//! The figures and words of the view.

use super::*;

fn between(span: Span) -> HistoryAddress {
    HistoryAddress { span: Some(span), ..HistoryAddress::default() }
}

#[test]
fn a_minute_is_never_passed_off_as_its_hour() {
    let (north, minute) = (feeds(&["north"]), Span::new(NOON + 1800, NOON + 1860));
    let mut browser = having_watched(Span::new(NOON, minute.from));
    browser.watch(&north, &[("North", Some(70))], minute);
    browser.watch(&north, &[("North", Some(4))], Span::new(minute.to, NOON + 2 * HOUR));
    let report = browser.report(&between(minute));
    assert_eq!(report.averages()[0].figure, "70");
    let hour = &report.heat_map().days[0].1[4];
    assert_eq!(hour.description, "Mon 04:00: 306 resident-minutes without a mentor, 100% observed");

    // With the changes gone, the hour is shown as the hour.
    let archive = browser.archives.values_mut().next().unwrap();
    archive.chunks.values_mut().nth(1).unwrap().pop();
    let report = browser.report(&between(minute));
    assert_eq!(report.span, Span::new(NOON, NOON + HOUR));
    assert_eq!(report.notices(&browser.board), [HistoryNotice::Damaged]);
}

#[test]
fn seconds_of_an_hour_are_not_ranked_and_are_not_called_enough_mentors() {
    let report = having_watched(Span::new(NOON, NOON + 5)).report(&address(""));
    let worst = report.sheet(ReportTable::WorstShifts);
    assert_eq!(
        (worst.rows.len(), worst.if_empty),
        (0, "Too little was observed to rank. A shift needs 5 minutes.")
    );
    assert_eq!(report.heat_map().days[0].1[4].description, "Mon 04:00: too little observed to say");
}

#[test]
fn the_time_in_which_a_feed_hangs_is_marked_as_partly_observed() {
    let (mut browser, both) = (Browser::default(), feeds(&["north", "south"]));
    let hung = Span::new(NOON + HOUR, NOON + 2 * HOUR);
    browser.watch(&both, &[("North", Some(4)), ("South", Some(9))], hung.shifted(-HOUR));
    browser.watch(&both, &[("North", Some(4)), ("South", None)], hung);
    let report = browser.report(&address("range=week"));
    assert_eq!(report.chart().partly_observed, [(hung, 5)]);
    assert_eq!(column(&report.sheet(ReportTable::WorstShifts), "Observed %"), ["100", "50"]);
    assert!(report.heat_map().days[0].1[5].description.ends_with("partly observed (50%)"));
    let reader =
        JournalReader { store: &browser, choice: &browser.journals.choose(&address("")).unwrap() };
    let trend = pollster::block_on(Trend::load(&reader, Subject::Everything, browser.now, ZONES));
    assert_eq!(trend.unwrap().caption, "Residents, last 2 h: peak 13, partly observed");
}

#[test]
fn every_row_has_its_columns_of_last_week_at_any_range() {
    let mut browser = having_watched(Span::before(SPRING - WEEK + DAY, 2 * DAY));
    browser.watch(&feeds(&["north"]), &[("North", Some(6))], Span::before(SPRING + 6 * HOUR, 60));
    for range in ["hour", "day", "week", "year"] {
        let report = browser.report(&address(&format!("range={range}&compare=week&zone=local")));
        let sheet = report.sheet(ReportTable::OverTime);
        assert_eq!(column(&sheet, "Average residents last week").last().unwrap(), "4", "{range}");
    }
}

#[test]
fn a_csv_has_the_columns_of_0_1_1_and_says_when_it_is_simulated() {
    let report =
        having_watched(Span::new(NOON, NOON + 600)).report(&address("of=island:north&zone=local"));
    let real = report.sheet(ReportTable::WorstShifts).into_csv(false);
    assert_eq!(real.name, "islewatch-north-worst-shifts.csv");
    assert_eq!(
        real.text,
        "Hour (local time),Resident-minutes without a mentor in the hour,More mentors needed,At the peak,Had a mentor %,Observed %\nMon 17:30,240,1,1,0,16.7\n"
    );
    let simulated = report.sheet(ReportTable::WorstShifts).into_csv(true);
    assert_eq!(simulated.name, "islewatch-simulated-north-worst-shifts.csv");
    assert!(simulated.text.ends_with(",Observed %,Data\nMon 17:30,240,1,1,0,16.7,simulated\n"));
}

#[test]
fn the_past_board_and_the_trend_say_what_they_are() {
    let browser = having_watched(Span::new(NOON, NOON + 600));
    let reader =
        JournalReader { store: &browser, choice: &browser.journals.choose(&address("")).unwrap() };
    let past = |second| {
        pollster::block_on(PastBoard::load(&reader, second, &browser.board, browser.now, ZONES))
    };
    let then = past(NOON + 125);
    assert_eq!(
        (&*then.moment, &*then.caveat),
        ("Mon 4 Jan 04:02:05 SLT", "These counts are not live.")
    );
    assert_eq!(then.sheet().rows, [["HI", "North", "4", "0"]]);
    assert_eq!(past(NOON - 1).sheet().rows, [["HI", "North", "", ""]]);

    let trend = Trend::load(&reader, Subject::Group("HI".into()), browser.now, ZONES);
    assert_eq!(pollster::block_on(trend).unwrap().caption, "Residents in HI, last 10 min: peak 4");
}
