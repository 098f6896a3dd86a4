//! Tells a mentor who has asked to be told: with a notification, a sound, and the islands that wait.

use std::time::Duration;

use islewatch_core::{AlertRule, Alerts, Tile};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, Notification, NotificationOptions};

use crate::browser::{self, watch};
use crate::state::{Params, Standing, State};

pub const DEFAULT_RESIDENTS: u32 = 3;
pub const DEFAULT_MINUTES: u32 = 2;

pub fn run(state: State) {
    let show = move |waiting: Vec<String>| {
        if *state.alerts.read_untracked() != waiting {
            state.alerts.set(waiting);
        }
    };
    let mut alerts = Alerts::default();
    watch(move || {
        let settings = state.saved.read();
        let Some(rule) = rule(state) else {
            alerts = Alerts::default();
            return show(Vec::new());
        };
        let (picture, selection) = (state.picture.get(), state.selection.read());
        // Snapshots and the demo raise nothing; a stale board still has to interrupt the wait.
        if !matches!(state.present_standing(), Standing::Live | Standing::Stale) {
            return show(Vec::new());
        }
        let watched =
            |tile: &Tile| settings.get("alert") != Some("pinned") || selection.is_pinned(tile);
        let due = alerts.observe(&picture.whole, rule, &watched, state.now.get());
        if !due.is_empty() {
            raise(&due, &settings);
        }
        show(
            alerts
                .outstanding(&picture.whole)
                .iter()
                .map(|tile| tile.island.name.clone())
                .collect(),
        );
    });
}

/// `None` unless this page is to raise alerts.
pub fn rule(state: State) -> Option<AlertRule> {
    let settings = state.saved.read();
    settings.get("alert").filter(|_| !state.view.get().is_unattended())?;
    let minutes = settings.number("minutes").unwrap_or(DEFAULT_MINUTES);
    let residents =
        settings.number("residents").unwrap_or(DEFAULT_RESIDENTS).try_into().unwrap_or(u16::MAX);
    Some(AlertRule { residents, after: Duration::from_secs(u64::from(minutes) * 60) })
}

/// Islands that fall due together share one notification.
fn raise(due: &[&Tile], settings: &Params) {
    const LISTED: usize = 4;
    let lines: Vec<String> = due.iter().take(LISTED).map(|tile| tile.sentence()).collect();
    let title = match due {
        [only] => format!("{} needs a mentor", only.island.name),
        _ => format!("{} islands need a mentor", due.len()),
    };
    notify(&title, &lines.join("\n"));
    if settings.get("sound").is_some() {
        _ = chime();
    }
}

pub fn notify(title: &str, body: &str) {
    let options = NotificationOptions::new();
    options.set_body(body);
    if browser::has(&window(), "Notification") {
        // Without permission it is dropped, and phones refuse it; the title and the sound remain.
        _ = Notification::new_with_options(title, &options);
    }
}

pub fn chime() -> Result<(), JsValue> {
    thread_local! {
        static AUDIO: Result<AudioContext, JsValue> = AudioContext::new();
    }
    let audio = AUDIO.with(Clone::clone)?;
    browser::screen::ask(audio.resume()?);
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
