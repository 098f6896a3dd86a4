//! Moves the simulation on in slices short enough that the page never stalls.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Delivery, Feed, Layout, Moment};
use islewatch_sim::{SAMPLE_EVERY, START, Simulation, Traced};
use leptos::prelude::*;

use super::{Demo, past};
use crate::browser::{clock, spawn, watch};
use crate::state::View;

/// The most work in one task. A slow machine runs slower than asked, and stays responsive.
pub(super) const SLICE: Duration = Duration::from_millis(12);
/// A hiccup is made up for. Time that the page spent asleep is not.
const MOST_BEHIND: Duration = Duration::from_secs(2);

impl Demo {
    /// Plays the run that the address names, until the current owner is cleaned up.
    pub fn drive(self) {
        watch(move || {
            self.start_over.track();
            self.replay.track();
            if let Some(layout) = self.state.layout.get() {
                untrack(|| self.begin(layout));
            }
        });
    }

    /// Pauses at the next message.
    pub fn step(self) {
        self.playing.set(false);
        if let Some(run) = self.run.write().as_mut() {
            let sent = run.simulation().log().total();
            // Under HTTP every object may be backing off for hours.
            let give_up = clock::now() + SLICE;
            while run.simulation().log().total() == sent && clock::now() < give_up {
                let polled = run.step();
                self.publish(run, polled);
            }
        }
    }

    fn begin(self, layout: Arc<Layout>) {
        let replay = self.replay.get();
        let setup = replay.setup(&layout);
        let run = Traced::new(Arc::clone(&layout), &setup);
        if self.feeds_board() {
            self.state.feed.set(Feed::new(Arc::clone(&layout), 1));
            self.state.past.set(None);
            self.publish(&run, true);
            past::record(self.state, layout, &setup);
        }
        self.run.set(Some(run));
        self.runs.update(|runs| *runs += 1);
        self.playing.set(replay.pause_at.is_none());

        if let Some(time) = replay.pause_at {
            spawn(async move {
                while !self.playing.get_untracked() && !self.run_slice(START + time) {
                    clock::sleep(Duration::ZERO).await;
                }
            });
        }
        watch(move || {
            if self.playing.get() {
                spawn(self.keep_time(self.tick(), self.speed.get()));
            }
        });
    }

    /// The diagram moves smoothly; a board needs only to keep up with its dumps.
    fn tick(self) -> Duration {
        Duration::from_millis(match (self.state.view.get(), self.speed.get()) {
            (View::Network, _) => 100,
            (_, 1..=10) => 1000,
            _ => 250,
        })
    }

    async fn keep_time(self, tick: Duration, speed: u32) {
        let simulated = || untrack(|| self.with(Simulation::now));
        let (mut then, mut end) = (clock::now(), simulated());
        loop {
            clock::sleep(tick).await;
            let now = clock::now();
            let passed = now.since(std::mem::replace(&mut then, now));
            end = (end + passed * speed).min(simulated() + MOST_BEHIND * speed);
            while !self.run_slice(end) && clock::now() < now + tick {
                clock::sleep(Duration::ZERO).await;
            }
        }
    }

    /// Says whether it got as far as `end`.
    fn run_slice(self, end: Moment) -> bool {
        let deadline = clock::now() + SLICE;
        let mut run = self.run.write();
        let Some(run) = run.as_mut() else { return true };
        loop {
            let polled = run.run_towards(end);
            self.publish(run, polled);
            if !polled || clock::now() >= deadline {
                return !polled;
            }
        }
    }

    /// Gives the board the simulated time and, after a poll, the dump.
    fn publish(self, run: &Traced, polled: bool) {
        let (state, now) = (self.state, run.simulation().now());
        untrack(|| match run.served() {
            _ if !self.feeds_board() => {}
            _ if !polled => state.advance(now),
            Some(text) => _ = state.receive(0, text, Delivery::Polled { every: SAMPLE_EVERY }, now),
            None => state.fail(0, "the simulated server is down".into(), now),
        });
    }
}
