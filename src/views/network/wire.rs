//! The lines between stages, and the messages that travel along them.

use islewatch_sim::{Log, Message};
use leptos::prelude::*;

use super::reader::Reader;
use super::words::kind_name;
use crate::demo::Demo;

/// Messages take the same time to cross at any speed, so that they can be seen and caught.
const STRIDES_TO_CROSS: u8 = 24;
/// When messages come faster than this, only some are drawn.
const STRIDES_APART: u8 = 8;
/// One more than fit on the wire, so that a slot is empty between two messages.
const SLOTS: usize = 4;

#[component]
pub fn Wire(
    /// Its place in the diagram's grid.
    name: &'static str,
    #[prop(optional)] label: &'static str,
    carries: fn(&Message) -> bool,
) -> impl IntoView {
    let (demo, reader) = (Demo::current(), Reader::current());
    let unseen = untrack(|| demo.with(|simulation| simulation.log().total()));
    let traffic = Memo::new(move |before: Option<&Traffic>| {
        let mut traffic = before.cloned().unwrap_or(Traffic { unseen, ..Traffic::default() });
        let strides = if demo.playing.get_untracked() { 1 } else { STRIDES_APART };
        demo.with(|simulation| traffic.advance(strides, simulation.log(), carries));
        traffic
    });

    let packet = move |slot: usize| {
        let packet = Memo::new(move |_| traffic.with(|traffic| traffic.slots[slot].clone()));
        let along = move || {
            packet.get().map_or(0.0, |it| f32::from(it.strides) / f32::from(STRIDES_TO_CROSS))
        };
        view! {
            <i
                class="packet"
                data-kind=move || packet.get().map(|it| kind_name(it.message.kind))
                style=("--along", move || along().to_string())
                style=("--parked", ((slot as f32 + 0.5) / SLOTS as f32).to_string())
                on:pointerdown=move |_| packet.get().into_iter().for_each(|it| reader.open(&it.message))
            />
        }
    };
    // The list of messages offers the same to keyboards and screen readers.
    view! {
        <div class="wire" data-wire=name aria-hidden="true">
            {(0..SLOTS).map(packet).collect_view()}
            <span>{label}</span>
        </div>
    }
}

/// A connection within one object, which carries no message.
#[component]
pub fn Link(name: &'static str, #[prop(into)] broken: Signal<bool>) -> impl IntoView {
    view! { <div class="wire link-only" class:broken=broken data-wire=name /> }
}

#[derive(Clone, Default, PartialEq)]
struct Traffic {
    slots: [Option<Packet>; SLOTS],
    next_slot: usize,
    /// Messages from this id on are news.
    unseen: u64,
}

#[derive(Clone, PartialEq)]
struct Packet {
    message: Message,
    strides: u8,
}

impl Traffic {
    fn advance(&mut self, strides: u8, log: &Log, carries: fn(&Message) -> bool) {
        for slot in &mut self.slots {
            slot.iter_mut().for_each(|packet| packet.strides += strides);
            slot.take_if(|packet| packet.strides > STRIDES_TO_CROSS);
        }
        let has_room = self.slots.iter().flatten().all(|packet| packet.strides > STRIDES_APART);
        let newest =
            log.kept().filter(|it| it.id >= self.unseen && carries(it)).max_by_key(|it| it.id);
        if let Some(message) = newest.filter(|_| has_room) {
            self.slots[self.next_slot] = Some(Packet { message: message.clone(), strides });
            self.next_slot = (self.next_slot + 1) % SLOTS;
            self.unseen = message.id + 1;
        }
    }
}
