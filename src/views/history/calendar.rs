//! Times in words, in Second Life Time or the viewer's own.

use islewatch_core::history::{DAY, HOUR, MINUTE, Shift, Span, WEEK, Zone};

use crate::browser::zone::{date, local_offset, slt_offset};

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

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

#[derive(Default)]
pub struct Calendar {
    pub zone: Zone,
    pub name: &'static str,
    /// How far past the hour a shift starts, in a zone that is not whole hours from UTC.
    shift_minute: i64,
}

impl Calendar {
    /// Knows the span, and the week before it.
    pub fn new(span: Span, local: bool) -> Self {
        let (offset_at, name): (fn(i64) -> i64, _) =
            if local { (local_offset, "local time") } else { (slt_offset, "SLT") };
        let zone = Zone::over(Span::new(span.from - WEEK, span.to + DAY), &offset_at);
        Self { shift_minute: zone.offset(span.to).rem_euclid(HOUR) / MINUTE, zone, name }
    }

    /// `2027-01-04 22:27:00`, which spreadsheets read as a time.
    pub fn stamp(&self, second: i64) -> String {
        stamp(self.zone.wall(second))
    }

    /// `Mon 4 Jan 22:27`.
    pub fn moment(&self, second: i64) -> String {
        format!("{} {}", self.day(second), self.time(second))
    }

    /// `Mon 4 Jan 22:00 to 23:00 SLT`.
    pub fn span(&self, span: Span) -> String {
        let span = if span.seconds() < HOUR { span } else { span.rounded_in(MINUTE) };
        let (from, name) = (self.moment(span.from), self.name);
        match self.zone.day(span.from) {
            day if day == span => format!("{}, {name}", self.day(span.from)),
            day if span.to <= day.to => format!("{from} to {} {name}", self.time(span.to)),
            _ if span.seconds() > 180 * DAY => {
                format!("{} to {}, {name}", self.dated(span.from), self.dated(span.to))
            }
            _ => format!("{from} to {} {name}", self.moment(span.to)),
        }
    }

    /// `Sat 14:00`.
    pub fn shift(&self, shift: &Shift) -> String {
        format!("{} {}", WEEKDAYS[shift.weekday], self.shift_start(shift.hour))
    }

    pub fn shift_start(&self, hour: usize) -> String {
        format!("{hour:02}:{:02}", self.shift_minute)
    }

    /// Round times within a span, with their labels.
    pub fn ticks(&self, span: Span) -> Vec<(i64, String)> {
        let step = TICK_STEPS.into_iter().find(|step| span.seconds() <= step * MOST_TICKS);
        let wall = Span::new(self.zone.wall(span.from), self.zone.wall(span.to))
            .rounded_in(step.unwrap_or(DAY));
        let walls = (wall.from..=wall.to).step_by(step.unwrap_or(DAY) as usize);
        let label = |second| match step {
            None => Some(date(self.zone.wall(second)))
                .filter(|it| it.get_utc_date() == 1)
                .map(|it| month(&it).into()),
            Some(_) if self.zone.wall(second) % DAY == 0 => Some(self.day(second)),
            Some(_) => Some(self.time(second)),
        };
        // A label at the very end would be cut off.
        let roomy = Span::new(span.from, span.to - span.seconds() / 16);
        let seconds = walls
            .map(|wall| self.zone.when_clocks_show(wall))
            .filter(|second| roomy.contains(*second));
        seconds.filter_map(|second| Some((second, label(second)?))).collect()
    }

    fn day(&self, second: i64) -> String {
        let date = date(self.zone.wall(second));
        format!("{} {} {}", WEEKDAYS[self.zone.weekday(second)], date.get_utc_date(), month(&date))
    }

    fn dated(&self, second: i64) -> String {
        format!("{} {}", self.day(second), date(self.zone.wall(second)).get_utc_full_year())
    }

    /// With seconds only where there are any.
    fn time(&self, second: i64) -> String {
        let time = &self.stamp(second)[11..];
        time.strip_suffix(":00").unwrap_or(time).into()
    }
}

/// A second in UTC, as [`Calendar::stamp`] writes it.
pub fn stamp(second: i64) -> String {
    String::from(date(second).to_iso_string())[..19].replace('T', " ")
}

fn month(date: &js_sys::Date) -> &'static str {
    MONTHS[date.get_utc_month() as usize]
}
