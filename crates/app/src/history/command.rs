//! What the controls of the History view do to the address.

use islewatch_core::history::{DAY, Span, Zone};

use super::address::{HistoryAddress, TimeRange, read_subject};
use super::report::HistoryReport;

/// Something that a user asks of the History view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryCommand {
    /// With the value of an option of the list of sources.
    ChooseJournal(String),
    /// With the value of an option of the list of subjects.
    ChooseSubject(String),
    ChooseRange(TimeRange),
    Earlier,
    Later,
    Zoom(Span),
    ShowPresent,
    /// Shows the board of that second, or none.
    ShowMoment(Option<i64>),
    CompareWithLastWeek(bool),
    UseLocalTime(bool),
}

impl HistoryCommand {
    /// Whether Back undoes it. A slider sends far too many for that.
    pub fn is_a_step(&self) -> bool {
        !matches!(self, Self::ShowMoment(_))
    }

    /// The address after this command, given the present one and the report on show.
    pub fn apply(self, address: &HistoryAddress, shown: Option<&HistoryReport>) -> HistoryAddress {
        let mut next = HistoryAddress { unreadable: Vec::new(), ..address.clone() };
        match self {
            Self::ChooseJournal(fingerprint) => {
                (next.journal, next.source) = (Some(fingerprint), None)
            }
            Self::ChooseSubject(value) => next.subject = read_subject(&value),
            Self::ChooseRange(range) => (next.range, next.span) = (Some(range), None),
            Self::Earlier if let Some(shown) = shown => page_back(&mut next, shown),
            Self::Later if let Some(shown) = shown => page_on(&mut next, shown),
            Self::Earlier | Self::Later => {}
            Self::Zoom(span) => (next.range, next.span) = (None, Some(span)),
            Self::ShowPresent => (next.span, next.moment) = (None, None),
            Self::ShowMoment(moment) => next.moment = moment,
            Self::CompareWithLastWeek(is_on) => next.last_week = is_on,
            Self::UseLocalTime(is_on) => next.local_time = is_on,
        }
        next
    }
}

/// Paging starts from the span in the address. The one on show is rounded, and would grow with each step.
fn fixed_span(address: &HistoryAddress, shown: &HistoryReport) -> Option<Span> {
    address.span.filter(|span| span.from < shown.now)
}

fn page_back(address: &mut HistoryAddress, shown: &HistoryReport) {
    let (end, length) = match fixed_span(address, shown) {
        Some(span) => (span.from, page_length(span, address.range, shown)),
        None => {
            address.range = address.range.or(shown.range);
            (shown.span.from, address.range.map_or(shown.span.seconds(), TimeRange::seconds))
        }
    };
    let start = step(end, -length, shown);
    if start >= 0 {
        address.span = Some(Span::new(start, end));
    }
}

fn page_on(address: &mut HistoryAddress, shown: &HistoryReport) {
    let Some(span) = fixed_span(address, shown) else { return };
    let length = page_length(span, address.range, shown);
    let next = Span::new(span.to, step(span.to, length, shown));
    // The present has moved on a little since the range was paged back.
    let reaches_the_present = next.to + length / 12 >= shown.now;
    if address.range.is_some() && reaches_the_present {
        address.span = None;
    } else if next.to > shown.now {
        address.span = Some(Span::before(shown.now, length));
    } else {
        address.span = Some(next);
    }
}

/// The length by the clocks if that is whole days, and in seconds if not.
fn page_length(span: Span, range: Option<TimeRange>, shown: &HistoryReport) -> i64 {
    let by_the_clocks =
        span.seconds() + shown.calendar.offset_at(span.to) - shown.calendar.offset_at(span.from);
    // Where the clocks skipped one end of it, a range is an hour off even by the clocks.
    let range = range.map(TimeRange::seconds).filter(|it| (it - span.seconds()).abs() <= it / 24);
    match range {
        Some(seconds) => seconds,
        None if by_the_clocks > 0 && by_the_clocks % DAY == 0 => by_the_clocks,
        None => span.seconds(),
    }
}

/// Whole days are calendar days, so that noon stays noon when the clocks change.
fn step(second: i64, seconds: i64, shown: &HistoryReport) -> i64 {
    if seconds % DAY != 0 {
        return second + seconds;
    }
    let near = |second| Span::new(second - DAY, second + DAY);
    let zone =
        Zone::over(near(second).joined(near(second + seconds)), &|it| shown.calendar.offset_at(it));
    zone.days_later(second, seconds / DAY)
}
