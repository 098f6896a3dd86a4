//! The board, the kiosk and the HUD, drawn from the app's model by the page and the server alike.
//!
//! Each view is a function of plain data, with no state of its own. The page draws each new model
//! over the last, which touches only the text and attributes that differ.

// A view's type nests as deeply as its markup does.
#![recursion_limit = "256"]

mod board;
mod frame;
mod islands;
mod panel;
mod ranking;
mod screens;
mod toolbar;

use islewatch_app::model::PageModel;
use islewatch_app::{Command, View};
use leptos::prelude::*;

pub use board::totals;
pub use islands::islands;

/// Where a view's commands go.
pub type Dispatch = fn(Command);

/// The whole page. `clock` is the board's time in words, which only a browser has time zones for.
///
/// The elements `#view`, `#board-trend` and `#island-trend` are left empty, for what is loaded on demand.
pub fn page(model: &PageModel, clock: &str, send: Dispatch) -> impl IntoView + use<> {
    let view = model.frame.view;
    let content = match view {
        View::Board => board::board(model, send).into_any(),
        View::Kiosk => screens::kiosk(model, clock, send).into_any(),
        View::Hud => screens::hud(model, send).into_any(),
        _ => view! { <div id="view"></div> }.into_any(),
    };
    let is_framed = !view.is_unattended();
    view! {
        {is_framed.then(|| frame::header(model, clock, send))}
        <main id="main">{content}</main>
        {is_framed.then(|| frame::notices(&model.notices, send))}
    }
}

/// The page as the server sends it, in the element that `web/boot.js` and the page look for.
#[cfg(feature = "ssr")]
pub fn to_html(model: &PageModel) -> String {
    let not_live = islewatch_app::text!(status_stale);
    view! { <div id="served" data-not-live=not_live>{page(model, "", |_| {})}</div> }.to_html()
}
