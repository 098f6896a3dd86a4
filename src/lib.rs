//! The dashboard. Data goes one way: `feed` brings text in, core judges it, `state` holds it, `views` draw it.

mod alerts;
mod browser;
mod charts;
mod demo;
mod extras;
mod feed;
mod history;
mod release;
mod state;
mod views;

use std::any::Any;
use std::cell::RefCell;

pub use extras::{EXTRAS, Extras};
use leptos::prelude::*;
use state::State;

thread_local! {
    static RUNNING: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

/// Starts the page, with the heavier parts if this build has them.
pub fn start(extras: Option<&'static Extras>, brought: Option<String>) {
    // The trap that follows a panic is caught by `web/boot.js`, which reloads.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let page = leptos::mount::mount_to(browser::body(), move || {
        let state = State::new(extras);
        provide_context(state);
        extras.inspect(|extras| (extras.provide)(state));
        feed::run(state, brought);
        history::run(state);
        alerts::run(state);
        release::follow(state);
        // The first requests go out before anything is drawn, so that the two overlap.
        let asked = RwSignal::new(false);
        browser::spawn(async move { asked.set(true) });
        move || asked.get().then(views::Page)
    });
    RUNNING.set(Some(Box::new(page)));
}

/// Removes the page and ends its connections, timers and listeners.
pub fn stop() {
    RUNNING.take();
}
