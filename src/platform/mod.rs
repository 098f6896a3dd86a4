//! Thin wrappers around the browser. They know nothing of the app.

pub mod clock;
pub mod screen;
pub mod styles;
pub mod zone;

use std::any::Any;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement};

pub fn body() -> HtmlElement {
    document().body().expect("index.html has a body")
}

/// The `<html>` element.
pub fn root() -> Element {
    document().document_element().expect("a page has a root")
}

/// Keeps a guard alive until the owner is cleaned up.
pub fn keep(guard: impl Any) {
    StoredValue::new_local(Box::new(guard) as Box<dyn Any>);
}

/// Listens for as long as the page is open.
pub fn always_listen(target: &EventTarget, event: &'static str, handler: fn(&Event)) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, handler).forget();
}

/// Listens until the current reactive owner is cleaned up.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl FnMut(&Event) + 'static) {
    keep(EventListener::new_with_options(
        target,
        event,
        EventListenerOptions::enable_prevent_default(),
        handler,
    ));
}

/// Runs a task, which is dropped where it stands when the owner is cleaned up.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    fn spawn_boxed(task: LocalBoxFuture<'static, ()>) {
        let (task, handle) = futures::future::abortable(task);
        on_cleanup(move || handle.abort());
        leptos::task::spawn_local(task.map(drop));
    }
    spawn_boxed(Box::pin(task));
}

/// Runs `effect` now, and again whenever a signal that it read changes.
///
/// One boxed type serves every effect, where each closure would otherwise bring its own copy of the machinery.
pub fn watch(effect: impl FnMut() + 'static) {
    fn watch_boxed(mut effect: Box<dyn FnMut()>) {
        keep(RenderEffect::new(move |_| effect()));
    }
    watch_boxed(Box::new(effect));
}

/// The content of `<meta name=…>`, through which a server configures the page.
pub fn meta(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?
        .get_attribute("content")
        .filter(|content| !content.is_empty())
}

/// Sets an attribute, or removes it for `None`.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

/// The first element of the page that matches `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The nearest element at or above an event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether the browser offers `name`, as it does some things only on https and localhost.
pub fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::has(object, &name.into()).unwrap_or(false)
}

/// Reads a file or a body as text, honouring a byte-order mark.
pub async fn read_text(blob: web_sys::Blob) -> Option<String> {
    gloo_file::futures::read_as_text(&blob.into()).await.ok()
}

/// Copies to the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    has(&navigator, "clipboard")
        && wasm_bindgen_futures::JsFuture::from(navigator.clipboard().write_text(text))
            .await
            .is_ok()
}

/// Hands the user a CSV file, with the byte-order mark that tells a spreadsheet it is UTF-8.
pub fn download(name: &str, csv: &str) {
    let blob =
        gloo_file::Blob::new_with_options(format!("\u{feff}{csv}").as_str(), Some("text/csv"));
    let url = gloo_file::ObjectUrl::from(blob);
    if let Ok(link) = document().create_element("a") {
        set_attribute(&link, "href", Some(&url));
        set_attribute(&link, "download", Some(name));
        link.unchecked_ref::<HtmlElement>().click();
    }
}
