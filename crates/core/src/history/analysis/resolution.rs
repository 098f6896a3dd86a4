//! Cutting a span into the periods of a chart or a table.

use super::zone::Zone;
use crate::history::aggregate::Aggregate;
use crate::history::query::{By, HistoryQuery, Subject};
use crate::history::span::{DAY, HOUR, MINUTE, Span, WEEK, floor};

/// About as many periods as a chart has room for.
const MOST_PERIODS: i64 = 400;
const FINE_STEPS: [i64; 7] = [1, 5, 10, 30, MINUTE, 2 * MINUTE, 5 * MINUTE];
const LONGEST_BY_HOUR: i64 = 45 * DAY;

/// How finely a span is charted and tabled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Seconds(i64),
    /// Calendar days, which are not all equally long.
    Days,
}

/// One row of a table, which may be a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub span: Span,
    pub figures: Aggregate,
}

impl Resolution {
    pub fn of(span: Span) -> Self {
        match FINE_STEPS.into_iter().find(|step| span.seconds() <= step * MOST_PERIODS) {
            Some(step) => Self::Seconds(step),
            None if span.seconds() <= LONGEST_BY_HOUR => Self::Seconds(HOUR),
            None => Self::Days,
        }
    }

    /// The step of the rows that periods are made of.
    pub fn step(self) -> i64 {
        if let Self::Seconds(step) = self { step } else { HOUR }
    }

    pub fn query(self, subject: Subject, span: Span) -> HistoryQuery {
        HistoryQuery { subject, span, by: By::Step(self.step()) }
    }

    /// Cuts all of `span` into periods. Where only an hour's figures are left, the period is that long.
    pub fn periods(self, rows: &[Aggregate], span: Span, zone: &Zone) -> Vec<Period> {
        let end_of = |second| match self {
            Self::Seconds(step) => floor(second, step) + step,
            Self::Days => zone.day(second).to,
        };
        let (mut periods, mut rows, mut from) = (Vec::new(), rows.iter().peekable(), span.from);
        while from < span.to {
            let mut period = Period {
                span: Span::new(from, end_of(from).min(span.to)),
                figures: Aggregate::default(),
            };
            while let Some(row) = rows.next_if(|row| row.span.from < period.span.to) {
                period.figures.add(row);
            }
            let seen = period.figures.span;
            if !period.figures.is_gap() && self != Self::Days {
                period.span = period.span.joined(seen);
            }
            from = period.span.to;
            periods.push(period);
        }
        periods
    }

    /// The time whose rows [`Self::week_before`] needs.
    pub fn span_of_week_before(self, periods: &[Period], zone: &Zone) -> Span {
        let spans = periods.iter().filter_map(|period| self.a_week_before(period.span, zone));
        spans.reduce(Span::joined).unwrap_or_default()
    }

    /// What the clocks' same times held a week before each period, moved forward to lie over it.
    pub fn week_before(self, periods: &[Period], rows: &[Aggregate], zone: &Zone) -> Vec<Period> {
        let mut earlier: Vec<Period> = Vec::new();
        for &Period { span, .. } in periods {
            let mut period = Period { span, figures: Aggregate::default() };
            if let Some(then) = self.a_week_before(span, zone) {
                let first = match self {
                    // An hour's figures stand in for each of its minutes once the changes have expired.
                    Self::Seconds(_) => rows.partition_point(|row| row.span.to <= then.from),
                    Self::Days => rows.partition_point(|row| row.span.from < then.from),
                };
                let rows = rows[first..].iter().take_while(|row| row.span.from < then.to);
                period.figures = Aggregate::total(rows);
                period.figures.span = period.figures.span.shifted(span.from - then.from);
            }
            if period.figures.is_gap() || self == Self::Days {
                earlier.push(period);
                continue;
            }
            match earlier.last_mut().filter(|last| last.figures == period.figures) {
                Some(last) => last.span = last.span.joined(span),
                None => earlier.push(Period { span: span.joined(period.figures.span), ..period }),
            }
        }
        earlier
    }

    /// `None` if the clocks skipped that time.
    fn a_week_before(self, span: Span, zone: &Zone) -> Option<Span> {
        let from = zone.days_later(span.from, -7);
        if self == Self::Days {
            return Some(Span::new(from, zone.days_later(span.to, -7)));
        }
        let was_shown = zone.wall(from) == zone.wall(span.from) - WEEK;
        was_shown.then(|| Span::new(from, from + span.seconds()))
    }
}
