//! Where a mentor asks to be alerted.

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Notification, NotificationPermission};

use crate::alerts::{self, DEFAULT_MINUTES, DEFAULT_RESIDENTS};
use crate::browser;
use crate::state::State;

#[component]
pub fn AlertsView() -> impl IntoView {
    let state = State::current();
    let permission = RwSignal::new(current_permission());
    let watch = move |value: &'static str, label: &'static str| {
        let choose = move |_| {
            state.save(&|saved| saved.set("alert", value));
            if !value.is_empty() {
                request_permission(permission);
            }
        };
        let chosen = move || state.saved.read().get("alert").unwrap_or_default() == value;
        view! { <label class="check"><input type="radio" name="alert" prop:checked=chosen on:change=choose />{label}</label> }
    };
    let number = move |name: &'static str, label: &'static str, least: u32, default: u32| {
        let value = move || state.saved.read().number(name).unwrap_or(default).to_string();
        let save = move |event| state.save(&|saved| saved.set(name, &event_target_value(&event)));
        view! { <label>{label}<input type="number" min=least prop:value=value on:change=save /></label> }
    };
    let has_sound = move || state.saved.read().get("sound").is_some();
    let set_sound = move |event| {
        state
            .save(&|saved| saved.set("sound", if event_target_checked(&event) { "on" } else { "" }))
    };
    let outcome = RwSignal::new("");
    let try_it = move |_| {
        let is_allowed = current_permission() == Some(NotificationPermission::Granted);
        outcome.set(if is_allowed { "Sent." } else { "No notification can be shown." });
        alerts::notify("Islewatch", "This is what an alert looks like.");
        if untrack(has_sound) {
            _ = alerts::chime();
        }
    };
    view! {
        <section class="card form narrow">
            <h2>"Alerts"</h2>
            <p class="hint">
                "Hear about an island once each time residents are left without a mentor. Keep this tab open: it may be hidden. "
                "Out-of-date, pasted and simulated counts raise nothing. Phones show no notifications, and pause a hidden tab."
            </p>
            <fieldset>
                <legend>"Watch"</legend>
                {watch("", "Nothing")}
                {watch("all", "Every island")}
                {watch("pinned", "Pinned islands")}
            </fieldset>
            <div class="fields">
                {number("residents", "At least this many residents", 1, DEFAULT_RESIDENTS)}
                {number("minutes", "With no mentor for this many minutes", 0, DEFAULT_MINUTES)}
            </div>
            <label class="check"><input type="checkbox" prop:checked=has_sound on:change=set_sound />"Play a sound"</label>
            <p class="hint" role="status">{move || explain(permission.get())}</p>
            <p><button on:click=try_it>"Try an alert"</button>" "<span role="status">{outcome}</span></p>
        </section>
    }
}

/// `None` where the page cannot notify at all.
fn current_permission() -> Option<NotificationPermission> {
    (window().is_secure_context() && browser::has(&window(), "Notification"))
        .then(Notification::permission)
}

fn request_permission(permission: RwSignal<Option<NotificationPermission>>) {
    if current_permission().is_some()
        && let Ok(request) = Notification::request_permission()
    {
        leptos::task::spawn_local(async move {
            _ = JsFuture::from(request).await;
            permission.try_set(current_permission());
        });
    }
}

fn explain(permission: Option<NotificationPermission>) -> &'static str {
    match permission {
        Some(NotificationPermission::Granted) => {
            "Notifications are allowed. The foot of the page names the islands that wait."
        }
        Some(NotificationPermission::Denied) => {
            "Notifications are blocked in this browser's settings for the site. The sound and the line at the foot of the page still work."
        }
        Some(_) => "The browser will ask whether it may show notifications.",
        None => {
            "Notifications need https or localhost, and a browser that has them. The sound and the line at the foot of the page still work."
        }
    }
}
