//! Brings text in, from wherever the state's input says, and keeps the board's clock running.

pub mod brought;
pub mod connection;
mod failure;
mod head_start;
pub mod layout;
mod memory;
mod source;
mod tabs;

use std::time::Duration;

use gloo_timers::callback::Interval;
use islewatch_core::{Delivery, Feed};
use leptos::prelude::*;

use self::head_start::HeadStart;
use crate::browser::{clock, keep, listen, spawn, watch};
use crate::parts;
use crate::state::{Input, Listed, Sources, State};

/// A longer gap between ticks means that the machine slept. Hidden tabs tick only once a minute.
const SLEPT: Duration = Duration::from_secs(5);
const SLEPT_WHILE_HIDDEN: Duration = Duration::from_secs(70);

pub fn run(state: State) {
    let head_start = match &*state.input.read_untracked() {
        Input::Sources(sources) => HeadStart::new(&sources.urls),
        _ => HeadStart::new(&[]),
    };
    layout::follow(state);
    watch(move || {
        let (input, layout) = (state.input.get(), state.layout.get());
        let sources = if let Input::Sources(sources) = &input { sources.urls.len() } else { 1 };
        state.raw_texts.set_value(vec![String::new(); sources]);
        state.feed.set(Feed::new(layout.clone().unwrap_or_default(), sources));
        state.judge(clock::now());
        if layout.is_some() {
            untrack(|| start(state, input, head_start));
        }
    });
    brought::accept(state);
}

fn start(state: State, input: Input, head_start: HeadStart) {
    let show =
        move |text: &str| untrack(|| state.receive(0, text, Delivery::Streamed, clock::now()));
    match input {
        Input::Sources(sources) => follow(state, sources, head_start),
        Input::Fragment => {
            // However it was once driven, nothing is known of its age now.
            state.fragment_is_live.set(false);
            let mut is_first = true;
            watch(move || {
                if let Some(fragment) = state.fragment.get()
                    && show(&fragment.text)
                {
                    let is_live = fragment.is_news && !is_first;
                    if is_live != state.fragment_is_live.get_untracked() {
                        state.fragment_is_live.set(is_live);
                    }
                }
                is_first = false;
            });
            tick(state, || {});
        }
        Input::Brought => watch(move || {
            // Each text stands alone, so that one is not taken to follow from the last.
            state.feed.update(|feed| *feed = Feed::new(feed.layout().clone(), 1));
            state.brought.get().inspect(|text| _ = show(text));
        }),
        Input::Demo => {
            let part = parts::request(parts::demo);
            watch(move || match part.get() {
                Some(Ok(run)) => untrack(run),
                Some(Err(why)) => untrack(|| state.fail(0, why.to_string(), clock::now())),
                None => {}
            });
        }
    }
}

fn follow(state: State, sources: Sources, head_start: HeadStart) {
    memory::keep_for(state, &sources);
    if sources.listed == Listed::ByServer {
        state.feed.write().expect_heartbeat(0);
    }
    let ask_again = RwSignal::new(false);
    tick(state, move || ask_again.notify());
    listen(&window(), "online", move |_| ask_again.notify());
    watch(move || {
        ask_again.track();
        for (index, url) in sources.urls.iter().enumerate() {
            spawn(source::follow(state, index, url.clone(), sources.every, head_start.take(url)));
        }
    });
}

/// Moves the board's clock every second, and at once when the page comes back into view.
fn tick(state: State, after_sleep: impl Fn() + Copy + 'static) {
    let last_tick = StoredValue::new((clock::now(), document().hidden()));
    let tick = move || {
        let ((then, was_hidden), now) = (last_tick.get_value(), clock::now());
        last_tick.set_value((now, document().hidden()));
        state.advance(now);
        if now.since(then) > if was_hidden { SLEPT_WHILE_HIDDEN } else { SLEPT } {
            after_sleep();
        }
    };
    keep(Interval::new(1000, tick));
    listen(&document(), "visibilitychange", move |_| tick());
}
