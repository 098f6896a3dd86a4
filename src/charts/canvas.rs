//! A chart as an element.

use islewatch_app::history::Plot;
use leptos::html;
use leptos::prelude::*;

use super::painter;
use crate::platform::screen::size_of;
use crate::platform::{listen, watch};

/// Draws a plot, and again whenever it, the size, the pixel ratio or the theme changes.
///
/// It fills its parent. A screen reader skips it, so give the figures in words or a table nearby.
#[component]
pub fn Canvas(plot: impl Fn() -> Plot + 'static) -> impl IntoView {
    let (frame, canvas) = (NodeRef::new(), NodeRef::<html::Canvas>::new());
    draw(frame, canvas, Box::new(plot));
    view! { <div class="canvas" node_ref=frame aria-hidden="true"><canvas node_ref=canvas /></div> }
}

fn draw(frame: NodeRef<html::Div>, canvas: NodeRef<html::Canvas>, plot: Box<dyn Fn() -> Plot>) {
    let (size, screen_changed) = (size_of(frame), RwSignal::new(false));
    watch(move || {
        let (Some(canvas), (1.., _)) = (canvas.get(), size.get()) else { return };
        screen_changed.track();
        let ratio = window().device_pixel_ratio();
        for query in [&format!("(resolution: {ratio}dppx)"), "(prefers-color-scheme: dark)"] {
            if let Ok(Some(media)) = window().match_media(query) {
                listen(&media, "change", move |_| screen_changed.notify());
            }
        }
        painter::paint(&canvas, &plot(), ratio);
    });
}
