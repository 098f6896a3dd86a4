//! What a chart shows, as plain data for the painter.

use islewatch_core::history::{Aggregate, Measure, Span};

/// What a chart shows: lines over a span of time, on a scale from zero to `top`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub span: Span,
    pub top: f64,
    /// Later lines are drawn over earlier ones.
    pub lines: Vec<Line>,
}

/// One measure over time.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// A CSS colour, such as `var(--text)`.
    pub color: &'static str,
    pub look: Look,
    /// Oldest first. Time between steps is a gap.
    pub steps: Vec<Step>,
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Solid,
    /// Thin and pale, for comparison.
    Faint,
    /// A pale area from each step's value down to its base.
    Shade,
    /// The same, but paler still.
    Tint,
}

/// A value, and the time for which it held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub span: Span,
    pub value: f64,
    pub base: f64,
}

impl Plot {
    /// On a scale that fits every line, and is never empty.
    pub fn new(span: Span, lines: Vec<Line>) -> Self {
        let top =
            lines.iter().flat_map(|line| &line.steps).fold(1.0, |top, step| step.value.max(top));
        Self { span, top, lines }
    }
}

impl Look {
    pub fn is_area(self) -> bool {
        matches!(self, Self::Shade | Self::Tint)
    }
}

impl Step {
    pub fn new(span: Span, value: f64) -> Self {
        Self { span, value, base: 0.0 }
    }
}

impl Line {
    pub fn means(rows: &[Aggregate], measure: Measure, color: &'static str, look: Look) -> Self {
        let step = |row: &Aggregate| Some(Step::new(row.span, row.mean(measure)?));
        Self { color, look, steps: steps(rows, measure, &step) }
    }

    /// A band from the means up to the peaks, so that no peak is lost in an average.
    pub fn peaks(rows: &[Aggregate], measure: Measure, color: &'static str, look: Look) -> Self {
        let step = |row: &Aggregate| {
            Some(Step {
                span: row.span,
                value: row.peak(measure)? as f64,
                base: row.mean(measure)?,
            })
        };
        Self { color, look, steps: steps(rows, measure, &step) }
    }
}

/// A row knows how much of it went unobserved, but not where: that much is left out of its middle.
fn steps(
    rows: &[Aggregate],
    measure: Measure,
    step: &dyn Fn(&Aggregate) -> Option<Step>,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for row in rows {
        let Some(mut step) = step(row) else { continue };
        let (span, observed) = (row.span, row.observed(measure));
        if observed < span.seconds() {
            steps.push(Step { span: Span::new(span.from, span.from + observed / 2), ..step });
            step.span.from = span.to - (observed - observed / 2);
        }
        steps.push(step);
    }
    steps
}
