use std::fmt::Write;

use super::geometry::Geometry;
use super::{Look, Plot};

/// A plot as SVG, in the colour of the text, that stretches to any size.
///
/// The lean page draws with this: plotters-canvas would add the formatting of floats to its download.
pub fn sparkline(plot: &Plot) -> String {
    let geometry = Geometry { plot, width: 720.0, height: 100.0, margin: 2.0 };
    let mut svg = String::from(
        r#"<svg viewBox="0 0 720 100" preserveAspectRatio="none" aria-hidden="true">"#,
    );
    for line in &plot.lines {
        let paint = if line.look == Look::Shade { "fill" } else { "stroke" };
        _ = write!(svg, r#"<path class="{paint}" d=""#);
        for run in geometry.runs(line) {
            svg.push('M');
            run.iter().for_each(|(x, y)| _ = write!(svg, "{x} {y} "));
        }
        svg += r#""/>"#;
    }
    svg + "</svg>"
}
