//! The passing of time, the network's return, and the page's comings and goings.

use gloo_timers::callback::{Interval, Timeout};
use islewatch_app::Input;
use leptos::prelude::{document, window};

use crate::platform::{always_listen, screen};
use crate::runtime;

/// The offline copy is fetched once the board has had the network to itself.
const AFTER_FIRST_BOARD_MS: u32 = 2000;

pub(super) fn listen() {
    Interval::new(1000, runtime::tick).forget();
    always_listen(&document(), "visibilitychange", |_| runtime::tick());
    always_listen(&window(), "online", |_| runtime::send(Input::Online));
    always_listen(&window(), "pagehide", |_| runtime::send(Input::Leaving));
    runtime::tick();
    // The single file has no build id, and asks nobody for anything.
    if runtime::read(|app| app.host().build.is_some()) {
        Timeout::new(AFTER_FIRST_BOARD_MS, keep_an_offline_copy).forget();
    }
}

fn keep_an_offline_copy() {
    let navigator = window().navigator();
    // Reading the property throws in a sandboxed frame.
    if js_sys::Reflect::get(&navigator, &"serviceWorker".into()).is_ok_and(|it| it.is_object()) {
        screen::ask(navigator.service_worker().register("sw.js"));
    }
}
