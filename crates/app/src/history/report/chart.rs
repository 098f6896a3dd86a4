//! Residents, mentors and residents without a mentor over time.

use islewatch_core::history::{Aggregate, Measure, Period, Span};

use super::load::HistoryReport;
use crate::history::figures::{number, percent};
use crate::history::plot::{Line, Look, Plot};
use crate::text;

/// In the order in which they are drawn.
const COLORS: [(Measure, &str); 3] = [
    (Measure::Residents, "var(--text)"),
    (Measure::WithoutMentor, "var(--need-line)"),
    (Measure::Mentors, "var(--mentor-line)"),
];
/// The scale has this many intervals.
const INTERVALS: u32 = 4;

/// A plot with its axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub plot: Plot,
    /// From zero up.
    pub scale: Vec<f64>,
    /// Round times, each with its label.
    pub ticks: Vec<(i64, String)>,
    /// The times in which islands were missing, each with how many tenths of them, rounded up.
    pub partly_observed: Vec<(Span, u8)>,
    pub is_empty: bool,
}

/// The chart's legend, with the figures of one period.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readout {
    pub heading: String,
    /// Each line's class, label and figure.
    pub keys: Vec<(&'static str, &'static str, String)>,
}

impl HistoryReport {
    pub fn chart(&self) -> Chart {
        let figures = |periods: &[Period]| periods.iter().map(|it| it.figures).collect::<Vec<_>>();
        let rows = figures(&self.periods);
        let mut lines = Vec::from(
            COLORS.map(|(measure, color)| Line::peaks(&rows, measure, color, Look::Shade)),
        );
        lines.push(Line::means(
            &figures(&self.last_week),
            Measure::Residents,
            "var(--muted)",
            Look::Faint,
        ));
        lines
            .extend(COLORS.map(|(measure, color)| Line::means(&rows, measure, color, Look::Solid)));
        let plot = Plot::new(self.span, lines);
        let interval = round_up(plot.top / f64::from(INTERVALS));
        Chart {
            plot: Plot { top: interval * f64::from(INTERVALS), ..plot },
            scale: (0..=INTERVALS).map(|rule| f64::from(rule) * interval).collect(),
            ticks: self.calendar.ticks(self.span),
            partly_observed: partly_observed(&rows),
            is_empty: self.total.is_gap(),
        }
    }

    /// The time of the period that holds `second`.
    pub fn period_at(&self, second: i64) -> Option<Span> {
        period_at(&self.periods, second).map(|period| period.span.within(self.span))
    }

    /// The figures of the period under the `cursor`. Without one it is only a legend.
    pub fn readout(&self, cursor: Option<i64>) -> Readout {
        let period = cursor.and_then(|second| period_at(&self.periods, second));
        let figure = |period: Option<&Period>, measure| {
            period.map(|it| mean_and_peak(&it.figures, measure)).unwrap_or_default()
        };
        let mut keys = vec![
            ("residents", text!(history_residents), figure(period, Measure::Residents)),
            ("mentors", text!(history_mentors), figure(period, Measure::Mentors)),
            (
                "without-mentor",
                text!(history_without_mentor),
                figure(period, Measure::WithoutMentor),
            ),
        ];
        if !self.last_week.is_empty() {
            let then = period.and_then(|period| period_at(&self.last_week, period.span.from));
            let is_gap = self.last_week.iter().all(|period| period.figures.is_gap());
            let label =
                if is_gap { text!(history_last_week_unobserved) } else { text!(history_last_week) };
            keys.push(("last-week", label, figure(then, Measure::Residents)));
        }
        let heading = match period {
            Some(period) => self.heading_of(period),
            None => self.calendar.span(self.span),
        };
        Readout { heading, keys }
    }

    fn heading_of(&self, Period { span, figures }: &Period) -> String {
        let percent = percent(figures.share_observed(Measure::Residents, span.seconds()));
        let (span, islands) = (self.calendar.span(*span), number(figures.islands()));
        if figures.is_gap() {
            text!(history_period_unobserved, span)
        } else if figures.share_missing() > 0.0 {
            text!(history_period_partly_observed, span, percent, islands)
        } else {
            text!(history_period_observed, span, percent, islands)
        }
    }
}

pub(super) fn period_at(periods: &[Period], second: i64) -> Option<&Period> {
    periods.iter().rfind(|period| period.span.contains(second))
}

fn mean_and_peak(figures: &Aggregate, measure: Measure) -> String {
    match figures.mean(measure).zip(figures.peak(measure)) {
        Some((mean, peak)) if mean < peak as f64 => {
            text!(history_mean_and_peak, mean = number(Some(mean)), peak)
        }
        Some((_, peak)) => peak.to_string(),
        None if figures.is_gap() => "–".into(),
        None => text!(history_unknown).into(),
    }
}

fn partly_observed(rows: &[Aggregate]) -> Vec<(Span, u8)> {
    let mut parts: Vec<(Span, u8)> = Vec::new();
    for row in rows.iter().filter(|row| row.share_missing() > 0.0) {
        let tenths = (row.share_missing() * 10.0).ceil() as u8;
        match parts.last_mut() {
            Some(last) if last.0.to == row.span.from && last.1 == tenths => last.0.to = row.span.to,
            _ => parts.push((row.span, tenths)),
        }
    }
    parts
}

/// The next round whole number.
fn round_up(interval: f64) -> f64 {
    let power = 10f64.powi(interval.max(1.0).log10() as i32);
    let round = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0].map(|factor| factor * power);
    round
        .into_iter()
        .find(|round| *round >= interval && round.fract() == 0.0)
        .unwrap_or(10.0 * power)
}
