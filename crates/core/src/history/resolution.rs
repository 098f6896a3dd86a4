use super::span::{DAY, HOUR, MINUTE, Span, floor};
use super::{Aggregate, By, HistoryQuery, Measure, Subject, Zone};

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

    /// The step of the rows that periods are made of. It divides an hour, so they serve for shifts too.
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
                period.span = Span::new(from.min(seen.from), period.span.to.max(seen.to));
            }
            from = period.span.to;
            periods.push(period);
        }
        periods
    }
}

impl Aggregate {
    /// The share of so many seconds in which `measure` was known.
    pub fn share_observed(&self, measure: Measure, seconds: i64) -> f64 {
        (self.observed(measure) as f64 / seconds.max(1) as f64).min(1.0)
    }
}
