//! Whether the numbers are live, and how old they are.

use std::time::Duration;

use islewatch_core::words::span;
use islewatch_core::{Freshness, Origin};
use leptos::prelude::*;

use crate::browser::{clock, spawn};
use crate::state::{Standing, State};

#[component]
pub fn Status() -> impl IntoView {
    let state = State::current();
    let is_stale = move || state.shown().freshness == Freshness::Stale;
    let word = move || match (state.standing(), is_stale()) {
        (Standing::Demo, false) => "Simulated",
        (Standing::Demo, true) => "Simulated, not live",
        (Standing::Snapshot, _) => "Snapshot",
        (Standing::Live, _) => "Live",
        (Standing::Stale, _) => "Not live",
        _ => "Connecting",
    };
    view! {
        <p class="status" class:stale=is_stale>
            <b role="status">{word}</b>
            <span>{move || age(state)}</span>
        </p>
    }
}

/// A dump carries no time, so all that is known is when it last changed.
fn age(state: State) -> String {
    if state.standing() == Standing::Demo && state.demo_is_paused.get() {
        return islewatch_app::text!(demo_paused).into();
    }
    let is_a_snapshot = state.standing() == Standing::Snapshot || state.past.read().is_some();
    let Some(newest) = state.shown().newest.filter(|_| !is_a_snapshot) else {
        return String::new();
    };
    let what = if newest.origin == Origin::Relay { "last changed" } else { "last report" };
    // Redrawing it every second would be most of what an idle board does.
    match state.now.get().since(newest.counted_at).as_secs() / 10 * 10 {
        0 => format!("{what} just now"),
        seconds => format!("{what} {} ago", span(Duration::from_secs(seconds))),
    }
}

/// The board's time in Second Life Time.
#[component]
pub fn Clock() -> impl IntoView {
    let state = State::current();
    // The browser takes tens of milliseconds to load its time zones, which the first board should not wait for.
    let ready = RwSignal::new(false);
    spawn(async move {
        clock::sleep(Duration::from_millis(600)).await;
        ready.set(true);
    });
    let mut shown = (0, String::new());
    let time = move || {
        let now = state.past.read().as_ref().map_or_else(|| state.now.get(), |past| past.at);
        let minute = now.millis() / 60_000;
        if ready.get() && shown.0 != minute {
            shown = (minute, format!("{} SLT", clock::slt(now)));
        }
        shown.1.clone()
    };
    view! { <p class="clock">{time}</p> }
}
