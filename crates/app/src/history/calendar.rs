//! Times in words, in Second Life Time or the viewer's own.

use islewatch_core::history::{DAY, HOUR, MINUTE, Shift, Span, WEEK, Zone};
use time::UtcDateTime;

use crate::text;

const MOST_TICKS: i64 = 8;
const TICK_STEPS: [i64; 13] = [
    15,
    30,
    MINUTE,
    2 * MINUTE,
    5 * MINUTE,
    10 * MINUTE,
    30 * MINUTE,
    HOUR,
    3 * HOUR,
    6 * HOUR,
    DAY,
    2 * DAY,
    WEEK,
];

/// The two time zones, each as the seconds by which it is ahead of UTC at a given second.
#[derive(Clone, Copy, Debug)]
pub struct Zones {
    pub slt: fn(i64) -> i64,
    pub local: fn(i64) -> i64,
}

/// A time zone around some span.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub(super) zone: Zone,
    pub(super) name: &'static str,
    offset_at: fn(i64) -> i64,
    /// How far past the hour a shift starts, in a zone that is not whole hours from UTC.
    shift_minute: i64,
}

impl Calendar {
    /// Knows the span, and the week before it.
    pub fn new(span: Span, zones: Zones, is_local: bool) -> Self {
        let (offset_at, name) = if is_local {
            (zones.local, text!(history_local))
        } else {
            (zones.slt, text!(history_slt))
        };
        let zone = Zone::over(Span::new(span.from - WEEK - DAY, span.to + DAY), &offset_at);
        Self { shift_minute: zone.offset(span.to).rem_euclid(HOUR) / MINUTE, zone, name, offset_at }
    }

    /// The zone's offset at any second, also outside the span.
    pub(super) fn offset_at(&self, second: i64) -> i64 {
        (self.offset_at)(second)
    }

    /// `2027-01-04 22:27:00`, which spreadsheets read as a time.
    pub(super) fn stamp(&self, second: i64) -> String {
        utc_stamp(self.zone.wall(second))
    }

    /// `Mon 4 Jan 22:27 SLT`.
    pub(super) fn moment(&self, second: i64) -> String {
        text!(history_moment_in_zone, moment = self.day_and_time(second), zone = self.name)
    }

    /// `Mon 4 Jan 22:00 to 23:00 SLT`.
    pub(super) fn span(&self, span: Span) -> String {
        let span = if span.seconds() < HOUR { span } else { span.rounded_in(MINUTE) };
        let (from, zone) = (self.day_and_time(span.from), self.name);
        let day = self.zone.day(span.from);
        if day == span {
            text!(history_whole_day, day = self.date(span.from), zone)
        } else if span.to <= day.to {
            text!(history_between_times, from, to = self.time(span.to), zone)
        } else if span.seconds() > 180 * DAY {
            text!(
                history_between_days,
                from = self.date_with_year(span.from),
                to = self.date_with_year(span.to),
                zone
            )
        } else {
            text!(history_between_times, from, to = self.day_and_time(span.to), zone)
        }
    }

    /// `Mon 4 Jan 2027 22:00 to Mon 4 Jan 2027 23:00 SLT`.
    pub(super) fn span_in_full(&self, span: Span) -> String {
        let full = |second| {
            text!(history_day_and_time, day = self.date_with_year(second), time = self.time(second))
        };
        text!(history_between_times, from = full(span.from), to = full(span.to), zone = self.name)
    }

    /// `Sat 14:00`.
    pub(super) fn shift(&self, shift: &Shift) -> String {
        text!(
            history_day_and_time,
            day = weekdays()[shift.weekday],
            time = self.shift_start(shift.hour)
        )
    }

    pub(super) fn shift_start(&self, hour: usize) -> String {
        format!("{hour:02}:{:02}", self.shift_minute)
    }

    /// Round times within a span, with their labels. Past two months, they are the first of each month.
    pub(super) fn ticks(&self, span: Span) -> Vec<(i64, String)> {
        let step = TICK_STEPS.into_iter().find(|step| span.seconds() <= step * MOST_TICKS);
        let walls = Span::new(self.zone.wall(span.from), self.zone.wall(span.to))
            .rounded_in(step.unwrap_or(DAY));
        // A label at the very end would be cut off.
        let roomy = Span::new(span.from, span.to - span.seconds() / 16);
        let mut ticks = Vec::new();
        for wall in (walls.from..=walls.to).step_by(step.unwrap_or(DAY) as usize) {
            let second = self.zone.when_clocks_show(wall);
            let label = match step {
                _ if !roomy.contains(second) => continue,
                None if civil(wall).day() == 1 => month(wall).into(),
                None => continue,
                Some(_) if wall % DAY == 0 => self.date(second),
                Some(_) => self.time(second),
            };
            ticks.push((second, label));
        }
        ticks
    }

    fn day_and_time(&self, second: i64) -> String {
        text!(history_day_and_time, day = self.date(second), time = self.time(second))
    }

    fn date(&self, second: i64) -> String {
        let (weekday, wall) = (weekdays()[self.zone.weekday(second)], self.zone.wall(second));
        text!(history_date, weekday, day = civil(wall).day(), month = month(wall))
    }

    fn date_with_year(&self, second: i64) -> String {
        text!(
            history_date_with_year,
            date = self.date(second),
            year = civil(self.zone.wall(second)).year()
        )
    }

    /// With seconds only where there are any.
    fn time(&self, second: i64) -> String {
        match civil(self.zone.wall(second)).as_hms() {
            (hour, minute, 0) => format!("{hour:02}:{minute:02}"),
            (hour, minute, second) => format!("{hour:02}:{minute:02}:{second:02}"),
        }
    }
}

/// A second in UTC, as [`Calendar::stamp`] writes it.
pub(super) fn utc_stamp(second: i64) -> String {
    let ((year, month, day), (hour, minute, second)) =
        (civil(second).to_calendar_date(), civil(second).as_hms());
    format!("{year}-{:02}-{day:02} {hour:02}:{minute:02}:{second:02}", u8::from(month))
}

/// From Monday.
pub(super) fn weekdays() -> [&'static str; 7] {
    [
        text!(history_monday),
        text!(history_tuesday),
        text!(history_wednesday),
        text!(history_thursday),
        text!(history_friday),
        text!(history_saturday),
        text!(history_sunday),
    ]
}

fn month(wall: i64) -> &'static str {
    let months = [
        text!(history_january),
        text!(history_february),
        text!(history_march),
        text!(history_april),
        text!(history_may),
        text!(history_june),
        text!(history_july),
        text!(history_august),
        text!(history_september),
        text!(history_october),
        text!(history_november),
        text!(history_december),
    ];
    months[usize::from(u8::from(civil(wall).month())) - 1]
}

fn civil(second: i64) -> UtcDateTime {
    UtcDateTime::from_unix_timestamp(second).unwrap_or(UtcDateTime::MAX)
}
