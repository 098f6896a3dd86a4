//! The toolbar's fields. Once the user has touched one, it no longer follows its attributes.

use islewatch_app::model::ToolbarModel;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement, KeyboardEvent};

use crate::platform::{always_listen, closest, find};

pub(super) fn listen() {
    always_listen(&document(), "keydown", |event| {
        let is_slash = event.dyn_ref::<KeyboardEvent>().is_some_and(|it| it.key() == "/");
        if is_slash
            && closest(event, "input, dialog").is_none()
            && let Some(field) = search_field()
        {
            event.prevent_default();
            _ = field.focus();
            field.select();
        }
    });
}

pub(super) fn search_field() -> Option<HtmlInputElement> {
    find(".toolbar input").map(JsCast::unchecked_into)
}

pub(super) fn is_searching() -> bool {
    find(".toolbar input:focus").is_some()
}

/// Puts the caret into a new search field, if it was in the one that this replaces.
pub(super) fn resume_search(was_searching: bool) {
    if let Some(field) = search_field().filter(|_| was_searching) {
        _ = field.focus();
        _ = field.set_selection_range(u32::MAX, u32::MAX);
    }
}

pub(super) fn show(toolbar: &ToolbarModel) {
    if let Some(field) = search_field().filter(|field| field.value() != toolbar.search) {
        field.set_value(&toolbar.search);
    }
    for (number, options) in (1..).zip([&toolbar.groups, &toolbar.shows, &toolbar.orders]) {
        let chosen = options.iter().position(|option| option.is_chosen).unwrap_or(0);
        if let Some(menu) = find(&format!(".toolbar select:nth-of-type({number})")) {
            menu.unchecked_into::<HtmlSelectElement>().set_selected_index(chosen as i32);
        }
    }
}
