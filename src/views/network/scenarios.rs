use islewatch_sim::{Scenario, Transport};
use leptos::prelude::*;

use crate::demo::{Demo, Replay};

/// A button for each scenario, and what to watch for in the one that is playing.
#[component]
pub fn Scenarios() -> impl IntoView {
    let demo = Demo::current();
    let button = move |scenario: Option<Scenario>| {
        let told = move || story(scenario, demo.transport());
        let play = move |_| demo.play(&Replay { scenario, ..demo.replay.get() }, told().speed);
        let pressed = move || (demo.replay.read().scenario == scenario).to_string();
        view! { <button aria-pressed=pressed title=move || told().watch_for on:click=play>{move || told().title}</button> }
    };
    let playing = move || story(demo.replay.read().scenario, demo.transport());
    view! {
        <div class="scenarios">
            <div class="choices" role="group" aria-label="Scenario">
                {[None].into_iter().chain(Scenario::ALL.map(Some)).map(button).collect_view()}
            </div>
            <p class="watch-for" aria-live="polite"><b>{move || playing().title} ". "</b>{move || playing().watch_for}</p>
        </div>
    }
}

struct Story {
    title: &'static str,
    /// Fast enough for it to unfold within a minute.
    speed: u32,
    watch_for: &'static str,
}

fn story(scenario: Option<Scenario>, transport: Transport) -> Story {
    use Scenario::*;
    let by_mail = transport == Transport::Mail;
    let (title, speed, watch_for) = match scenario {
        None => (
            "Ordinary day",
            10,
            "Follow a count from its sensor to a mentor’s screen, and select any message to read its exact text.",
        ),
        Some(CollectorOffline) if by_mail => (
            "Collector offline",
            60,
            "For 15 minutes the inbox fills and bounces mail, while the relays repeat their cache: only after 10 unchanged minutes can the board tell that it is stale.",
        ),
        Some(CollectorOffline) => (
            "Collector offline",
            60,
            "The server is down for 15 minutes: the board is stale within 30 s, and the sensors back off so far that they need as long again to return.",
        ),
        Some(CollectorReset) => (
            "Collector reset",
            10,
            "The collector forgets every count, and has them all back within 4 minutes as the sensors report.",
        ),
        Some(Rush) => (
            "Rush of newcomers",
            60,
            "Newcomers pour in for 10 minutes: see how far the displayed line trails the true one, by mail and by HTTP.",
        ),
        Some(DeadSensor) => (
            "Dead sensor",
            60,
            "The busiest island’s sensor stops: its last count stands until it is 10 minutes old, and then the island has no report until the repair.",
        ),
        Some(RollingUpgrade) => (
            "Rolling upgrade",
            60,
            "Old sensors (the squares) are replaced over 20 minutes: resident counts stay right throughout, and mentors appear island by island.",
        ),
        Some(SplitCollector) => (
            "Split collector",
            10,
            "Each group has a collector of its own, and the relays join their answers into the same dump that one would give.",
        ),
        Some(GridRoll) => (
            "Grid roll",
            10,
            "Every region restarts and every object registers again: those refused wait, so the load on the server stays low.",
        ),
        Some(GridRollWithoutBackoff) => (
            "Grid roll, no backoff",
            10,
            "The same roll, but refused objects retry at once: the load is several times higher, until the grid throttles them.",
        ),
    };
    Story { title, speed, watch_for }
}
