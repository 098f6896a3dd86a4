//! Works out which time the address means, and asks for its figures.

use islewatch_core::Board;
use islewatch_core::history::{
    Aggregate, By, HOUR, HistoryQuery, HistoryReply, MINUTE, Period, Resolution, Series, Shift,
    Span, Subject, WEEK, YEAR, shifts, worst,
};

use crate::history::address::TimeRange;
use crate::history::calendar::{Calendar, Zones};
use crate::history::journal::{JournalChoice, JournalReader, JournalStore};
use crate::history::notice::{HistoryError, HistoryNotice};
use crate::history::select::subject_name;
use crate::text;

/// The figures of one subject over one span.
#[derive(Clone, Debug)]
pub struct HistoryReport {
    pub subject: Subject,
    pub title: String,
    pub span: Span,
    /// The range that ends at the present. `None` if the span is fixed.
    pub range: Option<TimeRange>,
    pub(in crate::history) now: i64,
    pub(in crate::history) calendar: Calendar,
    pub(super) total: Aggregate,
    pub(super) periods: Vec<Period>,
    /// The week before, moved forward to lie over the span. Empty unless it was asked for.
    pub(super) last_week: Vec<Period>,
    pub(super) shifts: Vec<Shift>,
    pub(super) worst_islands: Vec<Series>,
    notices: Vec<HistoryNotice>,
}

impl HistoryReport {
    pub async fn load<S: JournalStore>(
        reader: &JournalReader<'_, S>,
        board: &Board,
        now: i64,
        zones: Zones,
    ) -> Result<Self, HistoryError> {
        let (choice, address) = (reader.choice, &reader.choice.address);
        let subject = &address.subject;
        let mut is_damaged = false;
        let mut ask = async |span, by| {
            let reply = reader.answer(&HistoryQuery { subject: subject.clone(), span, by }).await?;
            is_damaged |= !reply.damaged.is_empty();
            Ok::<HistoryReply, HistoryError>(reply)
        };
        let by_step = |span| By::Step(Resolution::of(span).step());

        let (range, asked) = match (address.span.filter(|span| span.from < now), address.range) {
            (Some(span), _) => (None, span),
            (None, Some(range)) => (Some(range), Span::before(now, range.seconds())),
            (None, None) => {
                let lately = if choice.is_followed { TimeRange::Week } else { TimeRange::Year };
                let hours =
                    ask(whole_hours(Span::before(now, lately.seconds()), now), By::Step(HOUR))
                        .await?;
                let range = range_that_holds(&hours.into_rows(), now, lately);
                (Some(range), Span::before(now, range.seconds()))
            }
        };
        let mut span = showable(asked, now);
        let mut reply = ask(span, by_step(span)).await?;
        if reply.exceeds(span) {
            // Only the hour's figures are left, and they must not pass for a part's.
            span = whole_hours(span, now);
            reply = ask(span, by_step(span)).await?;
        }
        let rows = reply.into_rows();
        let (resolution, calendar) =
            (Resolution::of(span), Calendar::new(span, zones, address.local_time));
        let periods = resolution.periods(&rows, span, &calendar.zone);

        // A shift is a whole hour, however little of it the span takes in.
        let hours = match whole_hours(span, now) {
            hours if hours == span => rows.clone(),
            hours => ask(hours, By::Step(HOUR)).await?.into_rows(),
        };
        let islands = ask(span, By::Island).await?.series;
        let mut last_week = Vec::new();
        if address.last_week {
            let earlier = resolution.span_of_week_before(&periods, &calendar.zone);
            let rows = if earlier.is_empty() {
                Vec::new()
            } else {
                ask(earlier, by_step(span)).await?.into_rows()
            };
            last_week = resolution.week_before(&periods, &rows, &calendar.zone);
        }

        let total = Aggregate::total(&rows);
        let mut notices = notices_about(choice, now);
        notices.extend(is_damaged.then_some(HistoryNotice::Damaged));
        if total.is_gap() && range.is_none() && choice.is_in_browser() {
            notices.push(HistoryNotice::NotRecordedHere);
        }
        Ok(Self {
            subject: subject.clone(),
            title: subject_name(board, subject),
            span,
            range,
            now,
            total,
            periods,
            last_week,
            shifts: shifts(&hours, span, &calendar.zone),
            worst_islands: worst(islands, Series::total, Aggregate::unmentored_minutes),
            calendar,
            notices,
        })
    }

    /// Why it shows less than, or something other than, the address asks.
    pub fn notices(&self, board: &Board) -> Vec<HistoryNotice> {
        let mut notices = self.notices.clone();
        let is_unknown =
            self.subject != Subject::Everything && self.subject.tiles(board).is_empty();
        if is_unknown && self.total.is_gap() {
            notices.push(HistoryNotice::UnknownSubject(self.subject.name().into()));
        }
        notices
    }

    /// Says which time is on show, if that is not the present.
    pub fn fixed_time(&self) -> Option<String> {
        let span = self.calendar.span_in_full(self.span);
        self.range.is_none().then(|| text!(history_fixed_time, span))
    }

    /// The seconds between two positions of the time slider.
    pub fn step(&self) -> i64 {
        Resolution::of(self.span).step()
    }
}

fn notices_about(choice: &JournalChoice, now: i64) -> Vec<HistoryNotice> {
    let address = &choice.address;
    let mut notices = Vec::from_iter(choice.notice.clone());
    notices.extend(address.unreadable.iter().map(|(name, _)| HistoryNotice::BadParameter(name)));
    match address.span {
        Some(span) if span.from >= now => notices.push(HistoryNotice::InTheFuture),
        Some(span) if span.to.min(now) - span.from > YEAR => notices.push(HistoryNotice::TooLong),
        _ => {}
    }
    notices
}

/// What is shown for a span that was asked for: a minute to a year of the past, in whole steps.
fn showable(span: Span, now: i64) -> Span {
    let to = span.to.min(now);
    let span = Span::new(span.from.clamp(to - YEAR, to - MINUTE), to);
    // Changes have expired by then, and an hour cannot be split.
    let step = if span.from < now - WEEK { HOUR } else { Resolution::of(span).step() };
    span.rounded_out(step).within(Span::new(0, now))
}

fn whole_hours(span: Span, now: i64) -> Span {
    span.rounded_out(HOUR).within(Span::new(0, now))
}

/// The shortest range, up to `longest`, that holds all of `rows`.
fn range_that_holds(rows: &[Aggregate], now: i64, longest: TimeRange) -> TimeRange {
    let age = rows.first().map_or(0, |row| now - row.span.from).min(longest.seconds());
    TimeRange::ALL.into_iter().find(|range| age <= range.seconds()).unwrap_or(longest)
}
