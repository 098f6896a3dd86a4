use plotters_backend::{BackendColor, BackendCoord, BackendStyle, DrawingBackend};
use plotters_canvas::CanvasBackend;
use web_sys::HtmlCanvasElement;

use super::{Line, Look, Plot};

/// Draws in device pixels, which keeps every line sharp.
struct Painter<'a> {
    plot: &'a Plot,
    width: f64,
    height: f64,
    ratio: f64,
}

struct Pen(BackendColor, u32);

/// Sizes the canvas's backing store to the device's pixels, and draws the plot afresh.
pub(super) fn paint(canvas: &HtmlCanvasElement, plot: &Plot, ratio: f64) -> Option<()> {
    let size = canvas.get_bounding_client_rect();
    let painter = Painter {
        plot,
        width: (size.width() * ratio).round(),
        height: (size.height() * ratio).round(),
        ratio,
    };
    canvas.set_width(painter.width as u32);
    canvas.set_height(painter.height as u32);
    let mut backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    for line in plot.lines.iter().filter(|_| !plot.span.is_empty()) {
        painter.draw(&mut backend, line, resolve(canvas, line.color)?)?;
    }
    Some(())
}

impl Painter<'_> {
    fn draw(&self, backend: &mut CanvasBackend, line: &Line, rgb: (u8, u8, u8)) -> Option<()> {
        // Points lie between device pixels, so only a line of even width has crisp edges.
        let (alpha, half_width) = match line.look {
            Look::Solid => (1.0, 0.8),
            Look::Faint => (0.45, 0.5),
            Look::Shade => (0.14, 0.0),
        };
        let pen = Pen(BackendColor { alpha, rgb }, 2 * (half_width * self.ratio).round() as u32);
        for mut run in self.runs(line) {
            if line.look == Look::Shade {
                let (left, right) = (run[0].0, run[run.len() - 1].0);
                run.push((right, self.y(0.0)));
                run.push((left, self.y(0.0)));
                backend.fill_polygon(run, &pen).ok()?;
            } else {
                backend.draw_path(run, &pen).ok()?;
            }
        }
        Some(())
    }

    /// The corners of each unbroken run of steps. A gap thinner than a pixel cannot be shown.
    fn runs(&self, line: &Line) -> Vec<Vec<BackendCoord>> {
        let mut runs: Vec<Vec<BackendCoord>> = Vec::new();
        for step in &line.steps {
            let (left, right, y) =
                (self.x(step.span.from), self.x(step.span.to), self.y(step.value));
            match runs.last_mut() {
                Some(run) if left <= run[run.len() - 1].0 => {
                    run.extend_from_slice(&[(left, y), (right, y)])
                }
                // However brief, a lone observation stays visible.
                _ => runs.push(vec![(left.min(right - self.ratio.ceil() as i32), y), (right, y)]),
            }
        }
        runs
    }

    fn x(&self, second: i64) -> i32 {
        let span = self.plot.span;
        ((second - span.from) as f64 / span.seconds() as f64 * self.width).round() as i32
    }

    /// Leaves room for the width of a line at zero and at the top.
    fn y(&self, value: f64) -> i32 {
        let margin = self.ratio.ceil();
        (margin + (1.0 - value / self.plot.top) * (self.height - 2.0 * margin)).round() as i32
    }
}

/// What a CSS colour is in the present theme.
fn resolve(canvas: &HtmlCanvasElement, color: &str) -> Option<(u8, u8, u8)> {
    canvas.style().set_property("caret-color", color).ok()?;
    let computed = web_sys::window()?.get_computed_style(canvas).ok()??;
    let rgb = computed.get_property_value("caret-color").ok()?;
    let mut channels = [0u8; 3];
    let mut numbers = rgb.as_bytes().split(|byte| *byte == b',');
    for channel in &mut channels {
        let digits = numbers.next()?.iter().filter(|byte| byte.is_ascii_digit());
        *channel =
            digits.fold(0u8, |value, digit| value.wrapping_mul(10).wrapping_add(digit - b'0'));
    }
    Some(channels.into())
}

impl BackendStyle for Pen {
    fn color(&self) -> BackendColor {
        self.0
    }

    fn stroke_width(&self) -> u32 {
        self.1
    }
}
