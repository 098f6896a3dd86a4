use std::time::Duration;

use islewatch_sim::Transport;
use leptos::prelude::*;

use super::words::elapsed;
use crate::browser::{self, clock};
use crate::demo::{Demo, Replay, TOP_SPEED};

const SPEEDS: [u32; 5] = [1, 10, 60, 600, TOP_SPEED];

#[component]
pub fn Controls() -> impl IntoView {
    let demo = Demo::current();
    let speed = move |speed: u32| {
        let pressed = move || (demo.speed.get() == speed).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| demo.set_speed(speed)>{speed} "×"</button> }
    };
    let network = move |(transport, name): (Transport, &'static str)| {
        let choose = move |_| {
            let replay = demo.replay.get();
            let scenario =
                replay.scenario.filter(|it| it.needs().is_none_or(|needed| needed == transport));
            demo.play(&Replay { transport: Some(transport), scenario, ..replay }, demo.speed.get());
        };
        view! { <button aria-pressed=move || (demo.transport() == transport).to_string() on:click=choose>{name}</button> }
    };
    let reseed = move |event| {
        let seed = event_target_value(&event).trim().into();
        demo.play(&Replay { seed, ..demo.replay.get() }, demo.speed.get());
    };
    view! {
        <div class="network-controls">
            <div class="play-keys">
                <button class="play" on:click=move |_| demo.playing.update(|it| *it = !*it)>
                    {move || if demo.playing.get() { "Pause" } else { "Play" }}
                </button>
                <button title="Run to the next message" on:click=move |_| demo.step()>"Step"</button>
                <span role="timer" aria-label="Simulated time since the start">{demo.figure(|it| elapsed(it.now()))}</span>
            </div>
            <div class="choices joined" role="group" aria-label="Network">
                {[(Transport::Mail, "Mail"), (Transport::Http, "HTTP")].map(network)}
            </div>
            <div class="choices joined" role="group" aria-label="Speed">{SPEEDS.map(speed)}</div>
            <label>"Seed " <input maxlength="40" prop:value=move || demo.replay.get().seed on:change=reseed /></label>
            <CopyLink />
        </div>
    }
}

#[component]
fn CopyLink() -> impl IntoView {
    const LABEL: &str = "Copy link";
    let (demo, label) = (Demo::current(), RwSignal::new(LABEL));
    let copy = move |_| {
        let link = demo.link();
        leptos::task::spawn_local(async move {
            if browser::copy(&link).await {
                label.try_set("Copied");
                clock::sleep(Duration::from_secs(2)).await;
                label.try_set(LABEL);
            } else {
                _ = window().prompt_with_message_and_default("Copy this link", &link);
            }
        });
    };
    view! { <button aria-live="polite" on:click=copy>{label}</button> }
}
