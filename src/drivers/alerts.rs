//! Notifications, and the sound that goes with them.

use islewatch_app::{Input, Permission};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioContext, Notification, NotificationOptions, NotificationPermission};

use crate::platform::{has, screen};
use crate::runtime;

pub(super) fn report_permission() {
    runtime::send(Input::Permission(permission()));
}

pub fn ask_for_permission() {
    if let Ok(request) = Notification::request_permission() {
        leptos::task::spawn_local(async move {
            _ = JsFuture::from(request).await;
            report_permission();
        });
    }
}

pub fn notify(title: &str, body: &str) {
    let options = NotificationOptions::new();
    options.set_body(body);
    // Without permission it is dropped, and phones refuse it.
    let is_made =
        has(&window(), "Notification") && Notification::new_with_options(title, &options).is_ok();
    runtime::send(Input::Notified(is_made && permission() == Permission::Granted));
    report_permission();
}

pub fn chime() -> Result<(), JsValue> {
    thread_local! {
        static AUDIO: Result<AudioContext, JsValue> = AudioContext::new();
    }
    let audio = AUDIO.with(Clone::clone)?;
    screen::ask(audio.resume()?);
    let (tone, volume, now) =
        (audio.create_oscillator()?, audio.create_gain()?, audio.current_time());
    tone.frequency().set_value_at_time(660.0, now)?.set_value_at_time(880.0, now + 0.15)?;
    volume
        .gain()
        .set_value_at_time(0.3, now)?
        .exponential_ramp_to_value_at_time(0.001, now + 0.8)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start()?;
    tone.stop_with_when(now + 0.8)
}

fn permission() -> Permission {
    if !(window().is_secure_context() && has(&window(), "Notification")) {
        return Permission::Unavailable;
    }
    match Notification::permission() {
        NotificationPermission::Granted => Permission::Granted,
        NotificationPermission::Denied => Permission::Denied,
        _ => Permission::NotAsked,
    }
}
