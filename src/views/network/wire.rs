//! A line between two stages, and the messages that travel along it.

use islewatch_app::demo::Traffic;
use islewatch_sim::Packet;
use leptos::prelude::*;

use super::dialog::TextDialog;
use crate::drivers::demo::Demo;

#[component]
pub fn Wire(
    /// Its place in the diagram's grid.
    name: &'static str,
    label: &'static str,
    carries: fn(&Packet) -> bool,
) -> impl IntoView {
    let (demo, dialog) = (Demo::current(), TextDialog::current());
    let traffic = Memo::new(move |before: Option<&Traffic>| {
        demo.with(|player| {
            let log = player.simulation().log();
            let mut traffic = before.cloned().unwrap_or_else(|| Traffic::new(log));
            traffic.advance(log, carries, player.is_playing());
            traffic
        })
    });
    let slot = move |slot: usize| {
        let flight = Memo::new(move |_| traffic.read().slots[slot].clone());
        // Where it stands, in percent, for those who prefer no motion.
        let parked = (100 * slot + 50) / Traffic::SLOTS;
        view! {
            <i
                class="packet"
                data-kind=move || flight.get().map(|it| it.packet.kind.name())
                style=("--along", move || flight.get().map_or(0, |it| it.percent()).to_string())
                style=("--parked", parked.to_string())
                on:pointerdown=move |_| flight.get().into_iter().for_each(|it| dialog.open_packet(&it.packet))
            />
        }
    };
    // The list of messages offers the same to keyboards and screen readers.
    view! {
        <div class="wire" data-wire=name aria-hidden="true">
            {(0..Traffic::SLOTS).map(slot).collect_view()}
            <span>{label}</span>
        </div>
    }
}
