//! Draws a plot with plotters-canvas.

use islewatch_app::history::{Look, Plot};
use plotters_backend::{BackendColor, BackendStyle, DrawingBackend};
use plotters_canvas::CanvasBackend;
use web_sys::HtmlCanvasElement;

use super::geometry::Geometry;

/// A colour, and a line's width in the device's pixels.
struct Pen(BackendColor, u32);

/// Draws the plot afresh in the device's own pixels, which keeps every line sharp.
pub(super) fn paint(canvas: &HtmlCanvasElement, plot: &Plot, ratio: f64) -> Option<()> {
    let size = canvas.get_bounding_client_rect();
    let (width, height) = ((size.width() * ratio).round(), (size.height() * ratio).round());
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let geometry = Geometry { plot, width, height, margin: ratio.ceil() };
    let mut backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    for line in plot.lines.iter().filter(|_| !plot.span.is_empty()) {
        let (alpha, half_width) = match line.look {
            Look::Solid => (1.0, 0.8),
            Look::Faint => (0.45, 0.5),
            Look::Shade => (0.22, 0.0),
            Look::Tint => (0.1, 0.0),
        };
        // Points lie between device pixels, so only a line of even width has crisp edges.
        let width = 2 * (half_width * ratio).round() as u32;
        let pen = Pen(BackendColor { alpha, rgb: resolve(canvas, line.color)? }, width);
        for run in geometry.runs(line) {
            if line.look.is_area() {
                backend.fill_polygon(run, &pen).ok()?;
            } else {
                backend.draw_path(run, &pen).ok()?;
            }
        }
    }
    Some(())
}

/// What a CSS colour is in the present theme.
fn resolve(canvas: &HtmlCanvasElement, color: &str) -> Option<(u8, u8, u8)> {
    canvas.style().set_property("caret-color", color).ok()?;
    let computed = web_sys::window()?.get_computed_style(canvas).ok()??;
    let rgb = computed.get_property_value("caret-color").ok()?;
    let mut channels = rgb.split(['(', ',', ')']).filter_map(|part| part.trim().parse().ok());
    Some((channels.next()?, channels.next()?, channels.next()?))
}

impl BackendStyle for Pen {
    fn color(&self) -> BackendColor {
        self.0
    }

    fn stroke_width(&self) -> u32 {
        self.1
    }
}
