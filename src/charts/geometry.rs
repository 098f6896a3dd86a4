//! From a plot's times and values to pixels.

use islewatch_app::history::{Line, Plot, Step};

/// Where a plot's lines lie in a box of whole pixels.
pub(super) struct Geometry<'a> {
    pub plot: &'a Plot,
    pub width: f64,
    pub height: f64,
    /// Half the width of a line: the room left at zero and at the top, and the shortest dash.
    pub margin: f64,
}

impl Geometry<'_> {
    /// The outline of each unbroken run of steps. A gap thinner than a pixel cannot be shown.
    pub fn runs(&self, line: &Line) -> Vec<Vec<(i32, i32)>> {
        let joined = |a: &Step, b: &Step| self.x(b.span.from) <= self.x(a.span.to);
        let mut runs = Vec::new();
        for steps in line.steps.chunk_by(joined) {
            let (mut outline, mut base) = (Vec::new(), Vec::new());
            for step in steps {
                let (left, right) = self.edges(step, steps);
                outline
                    .extend_from_slice(&[(left, self.y(step.value)), (right, self.y(step.value))]);
                base.extend_from_slice(&[(left, self.y(step.base)), (right, self.y(step.base))]);
            }
            if line.look.is_area() {
                base.iter().rev().for_each(|corner| outline.push(*corner));
            }
            runs.push(outline);
        }
        runs
    }

    /// However brief, a peak or a lone observation is wide enough to see.
    fn edges(&self, step: &Step, run: &[Step]) -> (i32, i32) {
        let (left, right) = (self.x(step.span.from), self.x(step.span.to));
        let is_lone = self.x(run[run.len() - 1].span.to) - self.x(run[0].span.from) < 2;
        let least = if is_lone { 2 * self.margin as i32 } else { i32::from(step.base > 0.0) };
        (left.min(right - least), right)
    }

    fn x(&self, second: i64) -> i32 {
        let span = self.plot.span;
        ((second - span.from) as f64 / span.seconds() as f64 * self.width + 0.5) as i32
    }

    fn y(&self, value: f64) -> i32 {
        let room = self.height - 2.0 * self.margin;
        (self.margin + (1.0 - value / self.plot.top) * room + 0.5) as i32
    }
}
