//! The latest messages, in fixed rows that are rewritten in place.

use islewatch_sim::{Kind, Message, Transport};
use leptos::prelude::*;

use super::reader::Reader;
use super::words::{elapsed, kind_name, route};
use crate::demo::Demo;

const ROWS: usize = 9;

#[component]
pub fn Messages(transport: Transport) -> impl IntoView {
    let demo = Demo::current();
    let only = RwSignal::new(None::<Kind>);
    // The rows stand still under a pointer or the keyboard's focus, so that one can be chosen.
    let (pointed_at, focused) = (RwSignal::new(false), RwSignal::new(false));
    let is_held = Memo::new(move |_| demo.playing.get() && (pointed_at.get() || focused.get()));
    let latest = Memo::new(move |before: Option<&Vec<Message>>| match before {
        Some(rows) if is_held.get() => rows.clone(),
        _ => demo.with(|simulation| {
            let wanted = simulation
                .log()
                .latest()
                .into_iter()
                .filter(|it| only.get().is_none_or(|kind| kind == it.kind));
            wanted.take(ROWS).cloned().collect()
        }),
    });

    let kinds: &[Kind] = match transport {
        Transport::Mail => {
            &[Kind::Report, Kind::Query, Kind::Dump, Kind::Reading, Kind::Notice, Kind::Refusal]
        }
        Transport::Http => &[Kind::Report, Kind::Registration, Kind::Notice, Kind::Refusal],
    };
    let filter = move |kind: Option<Kind>| {
        let pressed = move || (only.get() == kind).to_string();
        view! {
            <button data-kind=kind.map(kind_name) aria-pressed=pressed on:click=move |_| only.set(kind)>
                {kind.map_or("All", kind_name)}
            </button>
        }
    };
    let row = move |index: usize| view! { <Row message=Memo::new(move |_| latest.read().get(index).cloned()) /> };
    view! {
        <section class="card messages">
            <h3>"Messages" <small class="hint" class:absent=move || !is_held.get()>" held still while you choose"</small></h3>
            <div class="choices" role="group" aria-label="Kind of message">
                {[None].into_iter().chain(kinds.iter().copied().map(Some)).map(filter).collect_view()}
            </div>
            <p class="hint" class:absent=move || !latest.read().is_empty()>"None so far."</p>
            <ol
                on:pointerenter=move |_| pointed_at.set(true)
                on:pointerleave=move |_| pointed_at.set(false)
                on:keyup=move |_| focused.set(true)
                on:focusout=move |_| focused.set(false)
            >
                {(0..ROWS).map(row).collect_view()}
            </ol>
        </section>
    }
}

#[component]
fn Row(message: Memo<Option<Message>>) -> impl IntoView {
    let (demo, reader) = (Demo::current(), Reader::current());
    let part = move |write: fn(&Message, Demo) -> String| {
        move || message.get().map(|it| write(&it, demo)).unwrap_or_default()
    };
    view! {
        <li class:absent=move || message.read().is_none()>
            <button
                data-kind=part(|it, _| kind_name(it.kind).into())
                on:click=move |_| message.get().iter().for_each(|it| reader.open(it))
            >
                <span class="sent">{part(|it, _| elapsed(it.sent))}</span>
                <span>{part(|it, demo| untrack(|| demo.with(|simulation| route(it, simulation))))}</span>
                <code>{part(|it, _| it.body().chars().take(80).collect())}</code>
            </button>
        </li>
    }
}
