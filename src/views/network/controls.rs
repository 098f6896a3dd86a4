//! Play, pause, step, the network, the speed and the seed.

use std::time::Duration;

use islewatch_app::demo::{Player, Replay, elapsed, transport_label};
use islewatch_app::text;
use islewatch_sim::Transport;
use leptos::prelude::*;

use crate::drivers::demo::Demo;
use crate::platform::{self, clock};

const COPIED_SHOWS_FOR: Duration = Duration::from_secs(2);

#[component]
pub fn Controls() -> impl IntoView {
    let demo = Demo::current();
    let speed = move |speed: u32| {
        let pressed = move || (demo.replay.read().speed == speed).to_string();
        view! {
            <button aria-pressed=pressed on:click=move |_| demo.set_speed(speed)>
                {text!(network_speed_times, speed)}
            </button>
        }
    };
    let network = move |transport: Transport| {
        let pressed = move || demo.with(|it| it.simulation().transport() == transport).to_string();
        let choose = move |_| demo.play(&demo.replay.get().with_transport(transport));
        view! { <button aria-pressed=pressed on:click=choose>{transport_label(transport)}</button> }
    };
    let is_playing = move || demo.with(Player::is_playing);
    let reseed = move |event| demo.play(&demo.replay.get().with_seed(&event_target_value(&event)));
    view! {
        <div class="network-controls">
            <div class="play-keys">
                <button class="play" on:click=move |_| demo.set_playing(!is_playing())>
                    {move || if is_playing() { text!(network_pause) } else { text!(network_play) }}
                </button>
                <button title=text!(network_step_hint) on:click=move |_| demo.step()>{text!(network_step)}</button>
                <span role="timer" aria-label=text!(network_timer)>
                    {move || demo.with(|player| elapsed(player.simulation().now()))}
                </span>
            </div>
            <div class="choices joined" role="group" aria-label=text!(network_transport)>{Transport::ALL.map(network)}</div>
            <div class="choices joined" role="group" aria-label=text!(network_speed)>{Replay::SPEEDS.map(speed)}</div>
            <label>
                {text!(network_seed)} " "
                <input maxlength="40" prop:value=move || demo.replay.get().seed on:change=reseed />
            </label>
            <CopyLink />
        </div>
    }
}

#[component]
fn CopyLink() -> impl IntoView {
    let (demo, label) = (Demo::current(), RwSignal::new(text!(network_copy_link)));
    let copy = move |_| {
        let link = demo.link();
        leptos::task::spawn_local(async move {
            if platform::copy(&link).await {
                label.try_set(text!(network_copied));
                clock::sleep(COPIED_SHOWS_FOR).await;
                label.try_set(text!(network_copy_link));
            } else {
                _ = window().prompt_with_message_and_default(text!(network_copy_by_hand), &link);
            }
        });
    };
    view! { <button aria-live="polite" on:click=copy>{label}</button> }
}
