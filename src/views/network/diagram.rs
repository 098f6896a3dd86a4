//! The stages of the network, and the connections between them.

use islewatch_app::demo::{Arrow, Stage, connections, stages};
use islewatch_app::text;
use islewatch_sim::Network;
use leptos::prelude::*;

use super::dialog::TextDialog;
use super::drawing::draw;
use super::wire::Wire;
use crate::drivers::demo::Demo;

#[component]
pub fn Diagram() -> impl IntoView {
    let demo = Demo::current();
    let (transport, is_split) = demo.with(|player| {
        let simulation = player.simulation();
        let is_split =
            matches!(simulation.network(), Network::Mail(mail) if mail.stations.len() > 1);
        (simulation.transport(), is_split)
    });
    let stages = Memo::new(move |_| demo.with(|player| stages(player.simulation())));
    let is_offline = Memo::new(move |_| demo.with(|player| !player.simulation().is_online()));
    let step = move |(index, connection): (usize, &Arrow)| {
        // A run on the other network has fewer stages, and may begin just before this diagram goes.
        let stage = Memo::new(move |_| stages.read().get(index).cloned());
        let connection = match *connection {
            Arrow::Wire { name, label, carries } => {
                view! { <Wire name label carries /> }.into_any()
            }
            Arrow::Inner { name, needs_collector } => {
                let is_broken = move || needs_collector && is_offline.get();
                view! { <div class="wire link-only" class:broken=is_broken data-wire=name /> }
                    .into_any()
            }
        };
        (move || stage.get().map(stage_box), connection)
    };
    view! {
        <div class=format!("diagram {}", transport.name()) class:split=is_split>
            {connections(transport).iter().enumerate().map(step).collect_view()}
        </div>
    }
}

fn stage_box(stage: Stage) -> impl IntoView {
    let dialog = TextDialog::current();
    let read_dump = stage.holds_dump.then(|| {
        view! { <button class="link read-dump" on:click=move |_| dialog.open_dump()>{text!(network_read_dump)}</button> }
    });
    view! {
        <section class="stage" class:troubled=stage.is_troubled data-stage=stage.name>
            <h3>{stage.title}</h3>
            <p class="stage-figure">{stage.figure}</p>
            <div class="stage-picture">{draw(stage.drawing)} {read_dump}</div>
            <p class="stage-about">{stage.about}</p>
        </section>
    }
}
