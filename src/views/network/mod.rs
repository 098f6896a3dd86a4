//! The Network view: the simulation as a live diagram, with its controls, charts and messages.

mod charts;
mod controls;
mod diagram;
mod dialog;
mod drawing;
mod messages;
mod scenarios;
mod wire;

use islewatch_app::demo::Player;
use islewatch_app::text;
use leptos::prelude::*;

use crate::drivers::demo::Demo;
use crate::platform::watch;
use dialog::TextDialog;

#[component]
pub fn NetworkView() -> impl IntoView {
    let demo = Demo::current();
    let dialog = TextDialog::provide();
    demo.animate();
    // Beside a real source, the simulation runs only while this view is open.
    let feeds_board = Memo::new(move |_| demo.feeds_board());
    watch(move || {
        if !feeds_board.get() {
            demo.play_alone();
        }
    });
    let purpose = move || match feeds_board.get() {
        true => text!(network_behind_the_board),
        false => text!(network_beside_the_board),
    };
    let has_begun = Memo::new(move |_| demo.runs() > 0);
    let is_paused = Memo::new(move |_| has_begun.get() && !demo.with(Player::is_playing));
    view! {
        <div class="network" class:paused=is_paused>
            <header>
                <h2>{text!(network_title)}</h2>
                <p>{purpose}</p>
            </header>
            <Show when=move || has_begun.get() fallback=|| view! { <p class="empty">{text!(network_no_layout)}</p> }>
                <controls::Controls />
                <scenarios::Scenarios />
                {move || one_run(demo)}
            </Show>
            {dialog.view()}
        </div>
    }
}

/// What is built afresh for each run.
fn one_run(demo: Demo) -> impl IntoView {
    demo.runs();
    untrack(|| {
        let charts = charts::of_run(demo);
        let is_wide = charts.len() > 1;
        view! {
            <diagram::Diagram />
            <div class="network-panels" class:wide=is_wide>
                <div class="network-charts">{charts}</div>
                <messages::Messages />
            </div>
        }
    })
}
