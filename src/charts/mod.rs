//! Step charts on plotters-canvas: sharp at any pixel ratio, in the theme's colours, with gaps.
//!
//! Describe a [`Plot`] and hand it to a [`Canvas`], whose size comes from CSS. Words, such as axes
//! and legends, belong in HTML beside it.

mod canvas;
mod geometry;
mod painter;

pub use canvas::Canvas;
pub use islewatch_app::history::{Line, Look, Plot, Step};
