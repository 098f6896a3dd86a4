//! Calendar days, shifts and weeks, across changes of the clocks.

use super::*;

/// When Second Life's clocks change in 2027: 14 March and 7 November, both Sundays.
const SPRING: i64 = 1_805_018_400;
const AUTUMN: i64 = 1_825_578_000;

fn slt_offset(second: i64) -> i64 {
    if (SPRING..AUTUMN).contains(&second) { -7 * HOUR } else { -8 * HOUR }
}

fn slt() -> Zone {
    Zone::over(monday(0, YEAR), &slt_offset)
}

/// The resident-minutes without a mentor in the first four hours of a day with one resident.
fn small_hours(day: Span) -> Vec<Option<u64>> {
    let mut archive = Archive::default();
    hold(&mut archive, &one_island(1, 0), day);
    let week = shifts(&rows(&archive, Subject::Everything, day, HOUR), day, &slt());
    assert!(week.iter().all(|shift| shift.seconds == shift.figures.observed(Measure::Residents)));
    week[6 * 24..][..4]
        .iter()
        .map(|shift| Some(shift.figures.sum(Measure::WithoutMentor)? / 60))
        .collect()
}

#[test]
fn the_23_hour_day_has_no_two_o_clock() {
    let day = slt().day(SPRING);
    assert_eq!(day, Span::new(SPRING - 2 * HOUR, SPRING + 21 * HOUR));
    assert_eq!(small_hours(day), [Some(60), Some(60), None, Some(60)]);
}

#[test]
fn the_25_hour_day_has_one_o_clock_twice() {
    let day = slt().day(AUTUMN);
    assert_eq!(day, Span::new(AUTUMN - 2 * HOUR, AUTUMN + 23 * HOUR));
    assert_eq!(small_hours(day), [Some(60), Some(120), Some(60), Some(60)]);
}

#[test]
fn days_follow_each_other_where_the_clocks_change_at_midnight() {
    for (before, after) in [(0, HOUR), (HOUR, 0)] {
        let zone = Zone::over(monday(-WEEK, WEEK), &|second| {
            if second < MONDAY - before { before } else { after }
        });
        let (sunday, next) = (zone.day(MONDAY - 12 * HOUR), zone.day(MONDAY + 12 * HOUR));
        assert_eq!(
            (sunday.to, sunday.seconds() + next.seconds()),
            (next.from, 2 * DAY + before - after)
        );
    }
}

#[test]
fn the_usual_hour_needs_three_days_and_keeps_to_the_local_clock() {
    let (now, mut archive) = (SPRING + 10 * HOUR, Archive::default());
    let usual = |archive: &Archive| {
        let hours = answer(archive, &Usual::query(Subject::Everything, now)).into_rows();
        Usual::of(&hours, now, &slt_offset)
    };
    for days in 1..=3 {
        assert_eq!(usual(&archive), None);
        let same_hour = Span::new(now + HOUR, now + 2 * HOUR).shifted(-days * DAY);
        hold(&mut archive, &one_island(20, 0), same_hour);
        hold(&mut archive, &one_island(99, 0), same_hour.shifted(-HOUR));
    }
    let usual = usual(&archive).unwrap();
    let two = board(&[("HI 1", Some(Count::new(15, 0))), ("HI 2", Some(Count::new(15, 0)))]);
    let boards = [one_island(10, 0), one_island(22, 0), one_island(30, 0), two];
    let verdicts = boards.map(|board| usual.compare(&Subject::Everything, &board));
    assert_eq!(
        verdicts,
        [Some(Bustle::Quieter), Some(Bustle::AsUsual), Some(Bustle::Busier), None]
    );
}

#[test]
fn a_long_span_is_tabled_by_calendar_day_with_its_gaps() {
    let (span, mut archive) = (Span::new(SPRING - 30 * DAY, AUTUMN + 30 * DAY), Archive::default());
    for change in [SPRING, AUTUMN] {
        hold(&mut archive, &one_island(2, 0), slt().day(change));
    }
    let resolution = Resolution::of(span);
    let days = resolution.periods(
        &rows(&archive, Subject::Everything, span, resolution.step()),
        span,
        &slt(),
    );
    assert_eq!(days.iter().map(|day| day.span.seconds()).sum::<i64>(), span.seconds());
    let observed = days.iter().filter(|day| !day.figures.is_gap());
    let hours: Vec<_> = observed
        .map(|day| (day.span.seconds() / HOUR, day.figures.sum(Measure::Residents)))
        .collect();
    assert_eq!(hours, [(23, Some(2 * 23 * 3600)), (25, Some(2 * 25 * 3600))]);
}

#[test]
fn last_week_lies_noon_against_noon_around_a_change_of_the_clocks() {
    let (zone, hourly) = (slt(), Resolution::Seconds(HOUR));
    for (change, skipped) in [(SPRING, 1), (AUTUMN, 0)] {
        let mut archive = Archive::default();
        for hour in (change - 2 * WEEK..change + WEEK).step_by(HOUR as usize) {
            let board = one_island(zone.hour(hour) as u16, 0);
            hold(&mut archive, &board, Span::new(hour, hour + HOUR));
        }
        for (end, gaps) in [(change + 3 * DAY, 0), (change + 10 * DAY, skipped)] {
            let periods = hourly.periods(&[], Span::before(end, WEEK), &zone);
            let span = hourly.span_of_week_before(&periods, &zone);
            let rows = rows(&archive, Subject::Everything, span, HOUR);
            let mut earlier = hourly.week_before(&periods, &rows, &zone);
            earlier.retain(|period| !period.figures.is_gap());
            assert_eq!(earlier.len(), 168 - gaps);
            for Period { span, figures } in earlier {
                assert_eq!(figures.peak(Measure::Residents), Some(zone.hour(span.from) as u64));
            }
        }
    }
}

#[test]
fn seconds_of_an_hour_are_too_little_to_rank() {
    let (mut archive, span) = (Archive::default(), monday(0, HOUR + 5));
    hold(&mut archive, &one_island(2, 0), monday(0, HOUR));
    hold(&mut archive, &one_island(50, 0), monday(HOUR, HOUR + 5));
    let week = shifts(&rows(&archive, Subject::Everything, span, HOUR), span, &Zone::default());
    assert_eq!(week[1].seconds, HOUR);
    let worst = worst(week, |shift| shift.figures, Aggregate::unmentored_minutes_an_hour);
    assert_eq!(worst.iter().map(|shift| shift.hour).collect::<Vec<_>>(), [0]);
}
