//! The kiosk and the HUD, which fill their screen and never scroll.

use islewatch_app::model::{PageModel, WallModel};
use islewatch_app::text;
use leptos::prelude::*;

use crate::Dispatch;
use crate::board::totals;
use crate::frame::{label, notices, status};
use crate::islands::tiles;
use crate::ranking::ranking;

/// A screen that nobody touches.
pub fn kiosk(model: &PageModel, clock: &str, send: Dispatch) -> impl IntoView + use<> {
    view! {
        <div class="screen kiosk">
            {header(model, Some(clock))}
            {totals(&model.board.totals)}
            {ranking(&model.board.ranking)}
            {wall(&model.board.wall)}
            {footer(model, send)}
        </div>
    }
}

/// A glance for a mentor in the viewer.
pub fn hud(model: &PageModel, send: Dispatch) -> impl IntoView + use<> {
    view! {
        <div class="screen hud">
            {header(model, None)}
            {totals(&model.board.totals)}
            <div class="room">{ranking(&model.board.ranking)}</div>
            {footer(model, send)}
        </div>
    }
}

fn header(model: &PageModel, clock: Option<&str>) -> impl IntoView + use<> {
    view! {
        <header>
            <h1>{model.frame.title.clone()}</h1>
            {status(&model.board.status)}
            <p class="clock" hidden=clock.is_none()>{clock.unwrap_or_default().to_owned()}</p>
        </header>
    }
}

/// A label with a button is of no use here, and the status says the same.
fn footer(model: &PageModel, send: Dispatch) -> impl IntoView + use<> {
    let whose = model.frame.label.as_ref().filter(|label| label.action.is_none());
    view! { <footer>{whose.map(|it| label(it, send))} {notices(&model.notices, send)}</footer> }
}

fn wall(wall: &WallModel) -> impl IntoView + use<> {
    let mut style = format!("--shape:{}", wall.shape);
    for (screen, (columns, rows)) in wall.grids.iter().enumerate() {
        style += &format!(";--columns-{screen}:{columns};--rows-{screen}:{rows}");
    }
    let caption = |caption: &String| view! { <span>{caption.clone()}</span> };
    view! {
        <section class="wall" aria-label=text!(wall)>
            <p class="subtotals">{wall.captions.iter().map(caption).collect_view()}</p>
            <div class="room">{tiles(&wall.tiles, style)}</div>
        </section>
    }
}
