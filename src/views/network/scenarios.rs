//! A button for each scenario, and what to watch for in the one that is playing.

use islewatch_app::demo::{Story, transport_label};
use islewatch_app::text;
use islewatch_sim::Scenario;
use leptos::prelude::*;

use crate::drivers::demo::Demo;

#[component]
pub fn Scenarios() -> impl IntoView {
    let demo = Demo::current();
    let transport = Memo::new(move |_| demo.with(|player| player.simulation().transport()));
    let button = move |scenario: Option<Scenario>| {
        let story = move || Story::of(scenario, transport.get());
        let play = move |_| demo.play(&demo.replay.get().with_scenario(scenario, transport.get()));
        let pressed = move || (demo.replay.read().scenario == scenario).to_string();
        let switches_to = move || {
            let other = scenario?.needs().filter(|&needed| needed != transport.get())?;
            // The button's description says the same to a screen reader.
            Some(view! { <small aria-hidden="true">{transport_label(other)}</small> })
        };
        let description = move || story().network_note.unwrap_or(story().watch_for);
        view! {
            <button aria-pressed=pressed title=description on:click=play>
                {untrack(story).title} {switches_to}
            </button>
        }
    };
    let playing = move || Story::of(demo.replay.read().scenario, transport.get());
    view! {
        <div class="scenarios">
            <div class="choices" role="group" aria-label=text!(network_scenario)>
                {[None].into_iter().chain(Scenario::ALL.map(Some)).map(button).collect_view()}
            </div>
            <p class="watch-for" aria-live="polite">
                <b>{move || playing().title}</b> " " {move || playing().watch_for} " "
                <span class="hint">{move || playing().network_note}</span>
            </p>
        </div>
    }
}
