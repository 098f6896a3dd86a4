//! Tells the app when the pointer, a finger or the keyboard focus is at a list.

use std::cell::Cell;

use islewatch_app::{Attention, Command, List};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use crate::platform::{always_listen, closest};
use crate::runtime;

thread_local! {
    static IS_IGNORED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn listen() {
    always_listen(&document(), "pointermove", |event| report(event, Attention::Pointed));
    always_listen(&document(), "pointerdown", |event| report(event, Attention::Pointed));
    always_listen(&document(), "focusin", |event| report(event, Attention::Focused));
    // Within a list, `focusin` follows at once.
    always_listen(&document(), "focusout", |event| report(event, Attention::Left));
    always_listen(&document(), "pointerout", |event| {
        let entered = event.unchecked_ref::<MouseEvent>().related_target();
        let list =
            entered.and_then(|it| it.dyn_into::<Element>().ok()?.closest("[data-list]").ok()?);
        if list != closest(event, "[data-list]") {
            report(event, Attention::Left);
        }
    });
}

/// Moves the focus on the page's own behalf, which is no sign that anybody is there.
pub fn without_attention(act: impl FnOnce()) {
    IS_IGNORED.set(true);
    act();
    IS_IGNORED.set(false);
}

fn report(event: &Event, attention: Attention) {
    let list = closest(event, "[data-list]").and_then(|list| list.get_attribute("data-list"));
    if let Some(list) = list.filter(|_| !IS_IGNORED.get()) {
        let list = if list == "ranking" { List::Ranking } else { List::Tiles };
        runtime::command(Command::Attend(list, attention));
    }
}
