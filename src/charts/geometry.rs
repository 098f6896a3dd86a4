use super::{Line, Look, Plot};

/// Where a plot's lines lie in a box of whole pixels.
pub(super) struct Geometry<'a> {
    pub plot: &'a Plot,
    pub width: f64,
    pub height: f64,
    /// Half the width of a line: the room left at zero and at the top, and the shortest dash.
    pub margin: f64,
}

impl Geometry<'_> {
    /// The corners of each unbroken run of steps. A gap thinner than a pixel cannot be shown.
    pub fn runs(&self, line: &Line) -> Vec<Vec<(i32, i32)>> {
        let mut runs: Vec<Vec<(i32, i32)>> = Vec::new();
        for step in line.steps.iter().filter(|step| !step.span.within(self.plot.span).is_empty()) {
            let (left, right, y) =
                (self.x(step.span.from), self.x(step.span.to), self.y(step.value));
            match runs.last_mut() {
                Some(run) if left <= run[run.len() - 1].0 => {
                    run.extend_from_slice(&[(left, y), (right, y)])
                }
                // However brief, a lone observation stays visible.
                _ => runs.push(vec![(left.min(right - 2 * self.margin as i32), y), (right, y)]),
            }
        }
        for run in runs.iter_mut().filter(|_| line.look == Look::Shade) {
            run.extend_from_slice(&[(run[run.len() - 1].0, self.y(0.0)), (run[0].0, self.y(0.0))]);
        }
        runs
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
