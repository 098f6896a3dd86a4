//! Keeps a copy of the site for offline use, and moves to a new release when one appears.

use std::time::Duration;

use leptos::prelude::*;

use crate::alerts;
use crate::browser::{self, clock, screen};
use crate::feed::connection;
use crate::state::State;

const BUILD: &str = "islewatch-build";
/// The offline copy is fetched once the board has had the network to itself.
const FIRST_BOARD: Duration = Duration::from_secs(2);
const CHECK_EVERY: Duration = Duration::from_secs(300);

pub fn follow(state: State) {
    // The single file has no build id: it asks nobody for anything.
    let Some(build) = browser::meta(BUILD) else { return };
    browser::spawn(async move {
        clock::sleep(FIRST_BOARD).await;
        // Reading the property throws in a sandboxed frame.
        if js_sys::Reflect::get(&window().navigator(), &"serviceWorker".into())
            .is_ok_and(|it| it.is_object())
        {
            screen::ask(window().navigator().service_worker().register("sw.js"));
        }
        loop {
            clock::sleep(CHECK_EVERY).await;
            let page = connection::fetch("index.html").await.unwrap_or_default();
            // After a reload, an alert would make no sound until the page is clicked.
            let is_listened_to = untrack(|| alerts::rule(state)).is_some();
            let interrupts_nobody = state.view.get_untracked().is_unattended()
                || document().hidden() && !is_listened_to;
            if page.contains(BUILD)
                && !page.contains(&build)
                && interrupts_nobody
                && state.brought.read_untracked().is_none()
            {
                _ = window().location().reload();
            }
        }
    });
}
