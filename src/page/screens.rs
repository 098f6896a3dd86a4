//! What a kiosk and a HUD need of the browser: their size, and a screen that is full and awake.

use std::cell::Cell;

use islewatch_app::{Command, Room, View};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, ResizeObserver};

use crate::platform::{always_listen, find, screen};
use crate::runtime;

/// A HUD's row in `style/screens.css`, with its gap.
const HUD_ROW_PX: i32 = 48;

thread_local! {
    static VIEW: Cell<Option<View>> = const { Cell::new(None) };
    static OBSERVER: Option<ResizeObserver> = {
        let measure = Closure::<dyn Fn()>::new(|| room().map(Command::Measure).into_iter().for_each(runtime::command));
        ResizeObserver::new(measure.into_js_value().unchecked_ref()).ok()
    };
}

pub(super) fn listen() {
    let fill = |_: &Event| in_kiosk(screen::fill);
    always_listen(&document(), "click", fill);
    always_listen(&document(), "keyup", fill);
    always_listen(&document(), "visibilitychange", |_| in_kiosk(screen::stay_awake));
}

pub(super) fn follow(view: View) {
    if VIEW.replace(Some(view)) == Some(view) {
        return;
    }
    in_kiosk(screen::stay_awake);
    OBSERVER.with(|observer| {
        if let Some((observer, room)) = observer.as_ref().zip(find(".screen .room")) {
            observer.disconnect();
            observer.observe(&room);
        }
    });
}

fn in_kiosk(act: fn()) {
    if VIEW.get() == Some(View::Kiosk) {
        act();
    }
}

fn room() -> Option<Room> {
    let room = find(".screen .room")?;
    if VIEW.get() == Some(View::Hud) {
        return Some(Room::Hud { rows: (room.client_height() / HUD_ROW_PX) as usize });
    }
    let screen = window().get_computed_style(&room).ok()??.get_property_value("--screen").ok()?;
    Some(Room::Kiosk { screen: screen.trim().parse().ok()? })
}
