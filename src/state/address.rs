//! The page's address, which reproduces what is on screen.

use leptos::prelude::*;
use percent_encoding::percent_decode_str;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::{Params, State};
use crate::browser::{self, listen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Board,
    History,
    Network,
    Sources,
    Alerts,
    Kiosk,
    Hud,
}

impl View {
    pub(super) fn of(address: &Params) -> Self {
        match address.get("view") {
            Some("history") => Self::History,
            Some("network") => Self::Network,
            Some("sources") => Self::Sources,
            Some("alerts") => Self::Alerts,
            Some("kiosk") => Self::Kiosk,
            Some("hud") => Self::Hud,
            _ => Self::Board,
        }
    }

    /// Whether it is a screen that nobody operates.
    pub fn is_unattended(self) -> bool {
        matches!(self, Self::Kiosk | Self::Hud)
    }
}

/// The text of `#dump=`.
#[derive(Clone)]
pub struct Fragment {
    pub text: String,
    /// Whether it has just been written, and not come back to.
    pub is_news: bool,
}

impl Fragment {
    pub(super) fn at_start() -> Option<Self> {
        dump_in_fragment().map(|text| Self { text, is_news: false })
    }
}

impl State {
    /// Goes to a new address, from which the back button returns.
    pub fn go(self, edit: &dyn Fn(&mut Params)) {
        self.navigate(edit, true);
    }

    /// Changes the address in place, as for each letter of a search.
    pub fn amend(self, edit: &dyn Fn(&mut Params)) {
        self.navigate(edit, false);
    }

    /// The present address with one value changed, for a link's `href`.
    pub fn link(self, name: &str, value: &str) -> String {
        let mut address = self.address.get();
        address.set(name, value);
        address.to_query() + &window().location().hash().unwrap_or_default()
    }

    fn navigate(self, edit: &dyn Fn(&mut Params), new_entry: bool) {
        let mut address = self.address.get_untracked();
        edit(&mut address);
        let location = window().location();
        let url = [
            location.pathname(),
            Ok(address.to_query().trim_end_matches('?').into()),
            location.hash(),
        ];
        write_history(&url.into_iter().flatten().collect::<String>(), new_entry);
        self.address.set(address);
    }

    /// Follows back and forward, a changed fragment, and links within the page.
    pub(super) fn follow_address(self) {
        let read = move || {
            self.address.set(Params::of_page());
            let dump = dump_in_fragment();
            let is_another =
                dump.as_ref() != self.fragment.read_untracked().as_ref().map(|it| &it.text);
            if is_another {
                self.fragment.set(dump.map(|text| Fragment { text, is_news: !was_visited() }));
            }
            mark_visited();
        };
        mark_visited();
        listen(&window(), "popstate", move |_| read());
        listen(&window(), "hashchange", move |_| read());
        listen(&document(), "click", move |event| {
            let click: &MouseEvent = event.unchecked_ref();
            let opens_a_tab = click.ctrl_key() || click.meta_key() || click.shift_key();
            let link = browser::closest(event, "a[href^='?']").filter(|_| !opens_a_tab);
            if let Some(href) = link.and_then(|link| link.get_attribute("href")) {
                event.prevent_default();
                write_history(&href, true);
                read();
            }
        });
    }
}

/// Going back to an earlier `#dump=` is no new dump. A new history entry has no state until it is marked.
fn was_visited() -> bool {
    window().history().and_then(|it| it.state()).is_ok_and(|state| !state.is_null())
}

/// The state is a number, in which `web/boot.js` counts crashes.
fn mark_visited() {
    if dump_in_fragment().is_some() && !was_visited() {
        _ = window().history().and_then(|it| it.replace_state(&0.into(), ""));
    }
}

/// A sandboxed frame may refuse; the page then works on without a changing address.
fn write_history(url: &str, new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let kept = history.state().unwrap_or_default();
    _ = if new_entry {
        history.push_state_with_url(&kept, "", Some(url))
    } else {
        history.replace_state_with_url(&kept, "", Some(url))
    };
}

fn dump_in_fragment() -> Option<String> {
    let fragment = window().location().hash().ok()?;
    Some(percent_decode_str(fragment.strip_prefix("#dump=")?).decode_utf8_lossy().into_owned())
}
