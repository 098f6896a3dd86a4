//! The Network view: the simulation as a live diagram, with its controls, charts and messages.

mod charts;
mod controls;
mod http;
mod mail;
mod messages;
mod reader;
mod scenarios;
mod sensors;
mod stage;
mod wire;
mod words;

use islewatch_sim::Transport;
use leptos::prelude::*;

use crate::browser::watch;
use crate::demo::Demo;
use reader::{Reader, ReaderDialog};

#[component]
pub fn NetworkView() -> impl IntoView {
    let demo = Demo::current();
    Reader::provide(demo);
    // Beside a real source, the simulation runs only while this view is open.
    watch(move || {
        if !demo.feeds_board() {
            demo.drive();
        }
    });
    let purpose = move || match demo.feeds_board() {
        true => "A simulation of the system behind this board, message by message.",
        false => {
            "A simulation of the system, message by message. It does not touch your board or its history."
        }
    };
    let has_begun = Memo::new(move |_| demo.runs.get() > 0);
    view! {
        <div class="network" class:paused=move || !demo.playing.get()>
            <header>
                <h2>"How a count reaches a mentor"</h2>
                <p>{purpose}</p>
            </header>
            <Show when=move || has_begun.get() fallback=|| view! { <p class="empty">"Waiting for the layout…"</p> }>
                <controls::Controls />
                <scenarios::Scenarios />
                {move || run(demo.transport())}
            </Show>
            <ReaderDialog />
        </div>
    }
}

/// What is built afresh for each run.
fn run(transport: Transport) -> impl IntoView {
    let diagram = match transport {
        Transport::Mail => mail::MailDiagram().into_any(),
        Transport::Http => http::HttpDiagram().into_any(),
    };
    view! {
        {diagram}
        <div class="network-panels" class:wide={transport == Transport::Http}>
            <charts::Charts transport />
            <messages::Messages transport />
        </div>
    }
}
