//! The dashboard. Data goes one way: `feed` brings text in, core judges it, `state` holds it, `views` draw it.

mod alerts;
mod browser;
mod charts;
mod drivers;
mod feed;
mod parts;
mod release;
mod state;
mod views;

use leptos::prelude::*;
use state::State;

/// Starts the page.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // `web/boot.js` then marks the page as not live, and reloads it.
        _ = web_sys::Event::new("islewatch-panic").map(|event| window().dispatch_event(&event));
    }));
    leptos::mount::mount_to_body(move || {
        let state = State::new();
        provide_context(state);
        // What a part sets up when it arrives must outlive the view that asked for it.
        provide_context(Owner::current().expect("mounting makes an owner"));
        feed::run(state);
        drivers::history::record();
        alerts::run(state);
        release::follow(state);
        // The first requests go out before anything is drawn, so that the two overlap.
        let asked = RwSignal::new(false);
        browser::spawn(async move { asked.set(true) });
        move || asked.get().then(views::Page)
    });
}
