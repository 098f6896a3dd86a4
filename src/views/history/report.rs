use islewatch_core::Moment;
use islewatch_core::history::{
    Aggregate, By, DAY, HistoryQuery, HistoryReply, Period, Resolution, Series, Shift, Span,
    Subject, WEEK, second, shifts, worst,
};

use super::calendar::Calendar;
use super::question::{Question, RANGES, When, showable};
use crate::history::{Fault, Journal};

/// Everything that the view shows of one subject and span.
#[derive(Default)]
pub struct Report {
    pub subject: Subject,
    pub span: Span,
    /// The seconds of the range that ends now, unless the span is fixed.
    pub range: Option<i64>,
    pub calendar: Calendar,
    pub total: Aggregate,
    pub periods: Vec<Period>,
    /// The week before, moved forward to lie over the span. Empty unless it was asked for.
    pub last_week: Vec<Period>,
    pub shifts: Vec<Shift>,
    pub worst_islands: Vec<Series>,
}

impl Report {
    pub async fn load(store: &Journal, question: &Question, now: Moment) -> Result<Self, Fault> {
        let rows_of =
            async |query: HistoryQuery| store.answer(&query).await.map(HistoryReply::into_rows);
        let (now, subject) = (second(now), &question.subject);
        let last = |seconds| (Some(seconds), Span::before(now, seconds));
        let (range, asked) = match question.when {
            When::Between(span) => (None, span),
            When::Last(seconds) => last(seconds),
            When::Lately => {
                let week = showable(Span::before(now, WEEK), now);
                last(fitting_range(
                    &rows_of(Resolution::of(week).query(subject.clone(), week)).await?,
                    now,
                ))
            }
        };
        let span = showable(asked, now);
        let (grain, calendar) = (Resolution::of(span), Calendar::new(span, question.local_time));
        let zone = &calendar.zone;

        // A week by the clock, which is not always 168 hours.
        let week = WEEK + zone.offset(span.to - WEEK) - zone.offset(span.to);
        let earlier = async {
            if !question.last_week {
                return Ok(Vec::new());
            }
            let mut rows = rows_of(grain.query(subject.clone(), span.shifted(-week))).await?;
            rows.iter_mut().for_each(|row| row.span = row.span.shifted(week));
            Ok(grain.periods(&rows, span, zone))
        };
        let by_time = grain.query(subject.clone(), span);
        // Nothing is recorded after now, and a whole day is less to read than its hours and changes.
        let to = if span.to == now { span.rounded_out(DAY).to } else { span.to };
        let by_island =
            HistoryQuery { subject: subject.clone(), span: Span { to, ..span }, by: By::Island };
        let (rows, islands, last_week) =
            futures::future::try_join3(rows_of(by_time), store.answer(&by_island), earlier).await?;

        Ok(Self {
            subject: subject.clone(),
            span,
            range,
            total: Aggregate::total(&rows),
            periods: grain.periods(&rows, span, zone),
            last_week,
            shifts: shifts(&rows, span, zone),
            worst_islands: worst(islands.series, Series::total, Aggregate::unmentored_minutes),
            calendar,
        })
    }

    pub fn title(&self) -> &str {
        if self.subject == Subject::Everything { "All islands" } else { self.subject.name() }
    }
}

/// The shortest range that holds all of the last week's history.
fn fitting_range(rows: &[Aggregate], now: i64) -> i64 {
    let age = rows.first().map_or(0, |row| now - row.span.from).min(WEEK);
    RANGES.iter().map(|(.., seconds)| *seconds).find(|seconds| age <= *seconds).unwrap_or(WEEK)
}
