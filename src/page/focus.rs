//! Keeps the keyboard focus on its island. Rows are redrawn in place, so it would otherwise stay
//! where it was and come to be on another.

use leptos::prelude::document;
use web_sys::{FocusOptions, css};

use crate::platform::find;

/// The link or tile that has the focus.
pub(super) struct FocusedRow {
    /// Finds it again, wherever its island has moved.
    selector: String,
    /// Finds its list, which takes the focus if the island has left.
    list: &'static str,
}

impl FocusedRow {
    pub fn note() -> Option<Self> {
        let focused = document().active_element()?;
        if let Some(island) = focused.get_attribute("data-island") {
            let selector = format!("[data-island={}]", css::escape(&island));
            return Some(Self { selector, list: "[data-list=tiles]" });
        }
        let island = focused.closest("[data-next]").ok()??.get_attribute("data-next")?;
        let link = if focused.class_list().contains("button") { ".button" } else { "a" };
        let selector = format!("[data-next={}] {link}", css::escape(&island));
        Some(Self { selector, list: "[data-list=ranking]" })
    }

    pub fn restore(&self) {
        if let Some(element) = find(&self.selector).or_else(|| find(self.list)) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            _ = element.focus_with_options(&options);
        }
    }
}
