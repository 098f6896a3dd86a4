//! Texts that people bring: pasted anywhere on the page, dropped on it, or chosen as a file.

use islewatch_core::limits::MAX_SNAPSHOT_BYTES;
use islewatch_core::wire::{self, Message, ReadError, mail};
use islewatch_core::{Layout, LayoutError};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use super::layout;
use crate::browser::{self, listen};
use crate::state::{State, View, decode_mail};

pub(super) fn accept(state: State) {
    listen(&document(), "paste", move |event| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        // A field keeps what is pasted into it, unless that is plainly a dump.
        let is_dump = || matches!(read(state, &text_of(&data)), Ok(Message::Dump(_)));
        if browser::closest(event, "input, textarea").is_none() || is_dump() {
            event.prevent_default();
            take(state, &data);
        }
    });
    listen(&document(), "dragover", |event| event.prevent_default());
    listen(&document(), "drop", move |event| {
        event.prevent_default();
        if let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() {
            take(state, &data);
        }
    });
}

fn text_of(data: &DataTransfer) -> String {
    data.get_data("text/plain").unwrap_or_default()
}

fn take(state: State, data: &DataTransfer) {
    match data.files().and_then(|files| files.get(0)) {
        Some(file) if text_of(data).is_empty() => take_file(state, file),
        _ => take_text(state, &text_of(data)),
    }
}

/// Takes a file as a layout if it has a layout's header, or else as a dump.
pub fn take_file(state: State, file: File) {
    if file.size() > MAX_SNAPSHOT_BYTES as f64 {
        return refuse(state, &ReadError::TooLarge);
    }
    leptos::task::spawn_local(async move {
        match browser::read_text(file.into()).await {
            _ if state.refusal.is_disposed() => {}
            Some(text) => take_text(state, &text),
            None => refuse(state, &"the file cannot be opened"),
        }
    });
}

pub fn take_text(state: State, text: &str) {
    let shown = match Layout::from_csv(text) {
        Ok(_) => {
            state.refusal.set(None);
            return layout::adopt(state, Some(text));
        }
        Err(LayoutError::NoHeader | LayoutError::TooLarge) => show(state, text),
        Err(LayoutError::NotUtf8) if read(state, text).is_ok() => show(state, text),
        Err(error) => return refuse(state, &error),
    };
    if shown && state.view.get_untracked() == View::Sources {
        state.go(&|address| address.set("view", ""));
    }
}

/// Shows a text in place of the sources. If it is refused, what was on screen stays.
fn show(state: State, text: &str) -> bool {
    if mail::is_encoded(text) {
        decode_mail(text, move |body| _ = show_plain(state, body));
        return true;
    }
    show_plain(state, text)
}

fn show_plain(state: State, text: &str) -> bool {
    let readable = read(state, text).inspect_err(|error| refuse(state, error)).is_ok();
    if readable {
        state.refusal.set(None);
        state.brought.set(Some(text.to_owned()));
    }
    readable
}

fn read(state: State, text: &str) -> Result<Message, ReadError> {
    match wire::read(text, &state.layout.get_untracked().unwrap_or_default())? {
        Message::Query(_) => Err(ReadError::no_dump(text)),
        message => Ok(message),
    }
}

fn refuse(state: State, why: &dyn std::fmt::Display) {
    state.refusal.set(Some(format!("That was not loaded: {why}.")));
}
