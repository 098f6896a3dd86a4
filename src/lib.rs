//! The dashboard in a browser.
//!
//! [`runtime`] holds the app. [`drivers`] carry out its effects and bring it inputs, [`page`]
//! draws its model, and [`parts`] loads the heavier [`views`] when they are first needed.

// A view's type nests as deeply as its markup does.
#![recursion_limit = "256"]

mod charts;
mod drivers;
mod page;
mod parts;
mod platform;
mod runtime;
mod views;

use islewatch_app::{App, Effect, Input};
use leptos::prelude::window;

/// Starts the page. `prefetched` holds the requests that `web/boot.js` has already sent.
pub fn start(prefetched: js_sys::Map) {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // `web/boot.js` then marks the page as not live, and reloads it.
        _ = web_sys::Event::new("islewatch-panic").map(|event| window().dispatch_event(&event));
    }));
    _ = any_spawner::Executor::init_wasm_bindgen();
    drivers::network::adopt(prefetched);
    let (address, mark) = drivers::address::current();
    let stored = drivers::storage::read_all();
    let app = App::new(drivers::host::describe(), &address, mark, stored, platform::clock::read());
    runtime::start(app, carry_out, page::draw);
    drivers::listen();
    page::listen();
}

fn carry_out(effect: Effect) {
    use drivers::{address, alerts, files, network, storage, tabs};
    match effect {
        Effect::Request { request, url } => network::send(request, url),
        Effect::Cancel(request) => network::cancel(request),
        Effect::TellTabs(message) => tabs::tell(&message),
        Effect::Store { key, value } => storage::write(key, value),
        Effect::PushUrl { address, mark } => address::push(&address, mark),
        Effect::ReplaceUrl { address } => address::replace(&address),
        Effect::MarkVisited => address::mark_visited(),
        Effect::GoBack { mark, address } => address::go_back(mark, address),
        Effect::Reload => _ = window().location().reload(),
        Effect::LoadMailDecoder => leptos::task::spawn_local(async {
            runtime::send(Input::MailDecoderLoaded(parts::keep_trying(parts::mail, || {}).await));
        }),
        Effect::AskForPermission => alerts::ask_for_permission(),
        Effect::Notify { title, body } => alerts::notify(&title, &body),
        Effect::Chime => _ = alerts::chime(),
        Effect::Copy(text) => files::copy(text),
        Effect::DownloadCsv { name, csv } => platform::download(&name, &csv),
    }
}
