//! The kinds of field that the Sources view's cards share.

use islewatch_app::Command;
use leptos::prelude::*;
use web_sys::{HtmlInputElement, SubmitEvent};

use crate::drivers::files;
use crate::runtime;

/// Sends what was typed into a form.
pub fn on_submit(typed: RwSignal<String>, command: fn(String) -> Command) -> impl Fn(SubmitEvent) {
    move |event| {
        event.prevent_default();
        runtime::command(command(typed.get_untracked()));
    }
}

pub fn file_field(label: &'static str, command: fn(String) -> Command) -> impl IntoView {
    let take = move |event| {
        let field: HtmlInputElement = event_target(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            files::open(file, command);
        }
        // Or choosing the same file again, after editing it, would do nothing.
        field.set_value("");
    };
    view! { <label>{label}<input type="file" on:change=take /></label> }
}
