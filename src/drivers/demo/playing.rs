//! Moves the simulation on in slices short enough that the page never stalls.

use std::sync::Arc;
use std::time::Duration;

use islewatch_app::Input;
use islewatch_app::demo::{Player, Replay};
use islewatch_core::Layout;
use leptos::prelude::*;

use super::past::{SLICE, SimulatedDays};
use super::{Demo, host};
use crate::platform::{clock, spawn, watch};
use crate::runtime;

/// The time between two frames of the diagram.
const FRAME: Duration = Duration::from_millis(100);

impl Demo {
    /// Plays the run that the address names as the board's source, until the current owner is
    /// cleaned up. `record_past` is given the days before each run.
    pub fn feed_board(self, record_past: fn(SimulatedDays)) {
        self.drive(Some(record_past));
    }

    /// The same beside a real source, whose board and history it leaves alone.
    pub fn play_alone(self) {
        self.drive(None);
    }

    fn drive(self, record_past: Option<fn(SimulatedDays)>) {
        let run = Memo::new_with_compare(
            move |_| self.replay.get(),
            |before, after| before.zip(after).is_none_or(|(a, b)| !a.is_same_run(b)),
        );
        let layout = host::layout();
        watch(move || {
            self.start_over.track();
            run.track();
            if let Some(layout) = layout.get() {
                untrack(|| self.begin(layout, self.replay.get(), record_past));
            }
        });
    }

    fn begin(self, layout: Arc<Layout>, replay: Replay, record_past: Option<fn(SimulatedDays)>) {
        let player = Player::new(Arc::clone(&layout), &replay);
        let feeds_board = record_past.is_some();
        if let Some(record_past) = record_past {
            runtime::send(Input::DemoRestarted);
            runtime::send(Input::Demo(player.latest_poll()));
            record_past(SimulatedDays::before(layout, replay));
        }
        self.player.set(Some(player));
        self.runs.update(|runs| *runs += 1);

        watch(move || {
            self.wake.track();
            let (speed, is_animated) = (self.replay.read().speed, self.is_animated.get());
            self.with_player(|player| player.set_speed(speed));
            let rest = if is_animated { FRAME } else { self.with_player(|player| player.rest()) };
            spawn(self.keep_playing(rest, feeds_board));
        });
    }

    /// Ends once the run is paused and has got where it was sent.
    async fn keep_playing(self, rest: Duration, feeds_board: bool) {
        let is_playing = untrack(|| self.with(Player::is_playing));
        if feeds_board {
            runtime::send(Input::DemoPaused(!is_playing));
        }
        loop {
            self.with_player(|player| player.keep_pace(clock::now()));
            let frame_ends = clock::now() + rest;
            while !self.run_slice(feeds_board) && (!is_playing || clock::now() < frame_ends) {
                clock::sleep(Duration::ZERO).await;
            }
            if !is_playing {
                return;
            }
            clock::sleep(frame_ends.since(clock::now())).await;
        }
    }

    /// Says whether the player has reached its goal.
    fn run_slice(self, feeds_board: bool) -> bool {
        let slice_ends = clock::now() + SLICE;
        while clock::now() < slice_ends {
            let Some(event) = self.with_player(Player::advance) else { return true };
            // Readers run once, after the slice.
            self.player.notify();
            if feeds_board {
                runtime::send(Input::Demo(event));
            }
        }
        false
    }

    /// Changes the player without telling its readers.
    fn with_player<T>(self, change: impl FnOnce(&mut Player) -> T) -> T {
        change(self.player.write_untracked().as_mut().expect("a run has begun"))
    }
}
