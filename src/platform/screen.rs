//! The screen: its size, and keeping it awake and full.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ResizeObserver;

use super::{has, keep, watch};

#[wasm_bindgen]
extern "C" {
    /// web-sys offers this only among its unstable APIs.
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> js_sys::Promise;
}

/// An element's width and height in CSS pixels, as they change.
pub fn size_of(element: NodeRef<Div>) -> ReadSignal<(u32, u32)> {
    struct Observing(
        ResizeObserver,
        #[expect(dead_code, reason = "JavaScript calls it")] Closure<dyn FnMut()>,
    );
    impl Drop for Observing {
        fn drop(&mut self) {
            self.0.disconnect();
        }
    }

    let (size, set_size) = signal((0, 0));
    watch(move || {
        let Some(element) = element.get() else { return };
        let measured = element.clone();
        let measure = Closure::new(move || {
            set_size.set((measured.client_width() as u32, measured.client_height() as u32))
        });
        if let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) {
            observer.observe(&element);
            keep(Observing(observer, measure));
        }
    });
    size
}

/// Asks for the screen to stay on. The browser lets go whenever the page is hidden.
pub fn stay_awake() {
    if has(&window().navigator(), "wakeLock") && !document().hidden() {
        ask(request_wake_lock("screen"));
    }
}

/// Fills the screen. Browsers allow this only during a click or a key press.
pub fn fill() {
    if document().fullscreen_enabled()
        && let Some(page) = document().document_element()
    {
        _ = page.request_fullscreen();
    }
}

/// Makes a request whose refusal changes nothing.
pub fn ask(request: js_sys::Promise) {
    leptos::task::spawn_local(async move { drop(JsFuture::from(request).await) });
}
