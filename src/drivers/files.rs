//! Texts and files that are pasted, dropped, chosen or copied.

use islewatch_app::{Command, Input};
use islewatch_core::limits::MAX_SNAPSHOT_BYTES;
use leptos::prelude::document;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use crate::platform::{self, always_listen, closest};
use crate::runtime;

pub(super) fn listen() {
    always_listen(&document(), "paste", |event| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        // A field keeps what is pasted into it, unless that is plainly a dump.
        let is_dump = || runtime::read(|app| app.is_dump(&text_of(&data)));
        if closest(event, "input, textarea").is_none() || is_dump() {
            event.prevent_default();
            take(&data);
        }
    });
    always_listen(&document(), "dragover", |event| event.prevent_default());
    always_listen(&document(), "drop", |event| {
        event.prevent_default();
        event.unchecked_ref::<DragEvent>().data_transfer().iter().for_each(take);
    });
}

/// Reads a file, and sends its text in `command`.
pub fn open(file: File, command: fn(String) -> Command) {
    if file.size() > MAX_SNAPSHOT_BYTES as f64 {
        return runtime::command(Command::RefuseFile { is_too_large: true });
    }
    spawn_local(async move {
        let text = platform::read_text(file.into()).await;
        runtime::command(text.map_or(Command::RefuseFile { is_too_large: false }, command));
    });
}

pub fn copy(text: String) {
    spawn_local(async move { runtime::send(Input::Copied(platform::copy(&text).await)) });
}

fn take(data: &DataTransfer) {
    match data.files().and_then(|files| files.get(0)) {
        Some(file) if text_of(data).is_empty() => open(file, Command::TakeText),
        _ => runtime::command(Command::TakeText(text_of(data))),
    }
}

fn text_of(data: &DataTransfer) -> String {
    data.get_data("text/plain").unwrap_or_default()
}
