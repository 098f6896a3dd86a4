//! The address bar and the browser's history.
//!
//! A sandboxed frame may refuse to change them. The page then works on with the address that it has.

use islewatch_app::{Command, EntryMark, Input, Params};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MouseEvent};

use crate::platform::{always_listen, closest};
use crate::runtime;

pub(super) fn listen() {
    // A new fragment comes as a `popstate` too.
    always_listen(&window(), "popstate", |_| {
        let (address, mark) = current();
        runtime::send(Input::Address { address, mark });
    });
    always_listen(&document(), "click", follow_link);
}

/// The page's query and fragment, and the mark of its entry.
pub fn current() -> (String, EntryMark) {
    let location = window().location();
    let address = location.search().unwrap_or_default() + &location.hash().unwrap_or_default();
    let mark = match state().as_string().as_deref() {
        Some("panel") => EntryMark::Panel,
        Some("search") => EntryMark::Search,
        _ if state().is_null() => EntryMark::New,
        _ => EntryMark::Visited,
    };
    (address, mark)
}

pub fn push(address: &str, mark: EntryMark) {
    let state = match mark {
        EntryMark::Panel => "panel",
        EntryMark::Search => "search",
        EntryMark::New | EntryMark::Visited => "visited",
    };
    _ = window()
        .history()
        .and_then(|it| it.push_state_with_url(&state.into(), "", Some(&url(address))));
}

/// It keeps the entry's state, in which `web/boot.js` counts crashes.
pub fn replace(address: &str) {
    _ = window()
        .history()
        .and_then(|it| it.replace_state_with_url(&state(), "", Some(&url(address))));
}

pub fn mark_visited() {
    _ = window().history().and_then(|history| history.replace_state(&"visited".into(), ""));
}

/// If the entry was never added, going back would leave the page.
pub fn go_back(mark: EntryMark, address: String) {
    if current().1 != mark || window().history().and_then(|history| history.back()).is_err() {
        replace(&address);
        runtime::send(Input::Address { address, mark: EntryMark::Visited });
    }
}

/// Links within the page change the address without loading anything.
fn follow_link(event: &Event) {
    let click: &MouseEvent = event.unchecked_ref();
    let opens_a_tab = click.ctrl_key() || click.meta_key() || click.shift_key();
    let link = closest(event, "a[href^='?']").filter(|_| !opens_a_tab);
    if let Some(href) = link.and_then(|link| link.get_attribute("href")) {
        event.prevent_default();
        let query = href.split('#').next().unwrap_or_default();
        runtime::command(Command::PushAddress(Params::parse(query)));
    }
}

fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}

fn url(address: &str) -> String {
    window().location().pathname().unwrap_or_default() + address
}
