//! The latest messages, in rows that are rewritten in place.

use islewatch_app::demo::{PacketRow, Player, kind_label, kinds_on, latest_packets};
use islewatch_app::text;
use islewatch_sim::PacketKind;
use leptos::prelude::*;

use super::dialog::TextDialog;
use crate::drivers::demo::Demo;

const ROWS: usize = 9;

#[component]
pub fn Messages() -> impl IntoView {
    let (demo, dialog) = (Demo::current(), TextDialog::current());
    let only = RwSignal::new(None::<PacketKind>);
    // The rows stand still under a pointer or the keyboard's focus, so that one can be chosen.
    let (pointed_at, focused) = (RwSignal::new(false), RwSignal::new(false));
    let is_held =
        Memo::new(move |_| (pointed_at.get() || focused.get()) && demo.with(Player::is_playing));
    let latest = Memo::new(move |before: Option<&Vec<PacketRow>>| match before {
        Some(rows) if is_held.get() => rows.clone(),
        _ => demo.with(|player| latest_packets(player.simulation(), only.get(), ROWS)),
    });

    let kinds = kinds_on(demo.with(|player| player.simulation().transport()));
    let filter = move |kind: Option<PacketKind>| {
        let pressed = move || (only.get() == kind).to_string();
        view! {
            <button data-kind=kind.map(PacketKind::name) aria-pressed=pressed on:click=move |_| only.set(kind)>
                {kind.map_or(text!(network_kind_all), kind_label)}
            </button>
        }
    };
    let row = move |PacketRow { packet, sent, route, excerpt }| {
        let kind = packet.kind.name();
        view! {
            <li>
                <button data-kind=kind on:click=move |_| dialog.open_packet(&packet)>
                    <span class="sent">{sent}</span>
                    <span>{route}</span>
                    <code>{excerpt}</code>
                </button>
            </li>
        }
    };
    view! {
        <section class="card messages">
            <h3>
                {text!(network_messages)} " "
                <small class="hint" class:absent=move || !is_held.get()>{text!(network_messages_held)}</small>
            </h3>
            <div class="choices" role="group" aria-label=text!(network_kind)>
                {[None].into_iter().chain(kinds.iter().copied().map(Some)).map(filter).collect_view()}
            </div>
            <p class="hint" class:absent=move || !latest.read().is_empty()>{text!(network_messages_none)}</p>
            <ol
                on:pointerenter=move |_| pointed_at.set(true)
                on:pointerleave=move |_| pointed_at.set(false)
                on:keyup=move |_| focused.set(true)
                on:focusout=move |_| focused.set(false)
            >
                {move || latest.get().into_iter().map(row).collect_view()}
            </ol>
        </section>
    }
}
