//! Plays the simulation in the page: as the demo, or for the Network view beside a real source.

mod host;
mod past;
mod playing;

use islewatch_app::Params;
use islewatch_app::demo::{Player, Replay};
use leptos::prelude::*;

pub use past::{SimulatedDays, record_past};

/// The page's one simulation. Views read it and send it commands.
#[derive(Clone, Copy)]
pub struct Demo {
    /// As the address has it.
    pub replay: Memo<Replay>,
    /// `None` until the first run begins.
    player: RwSignal<Option<Player>>,
    /// How many runs have begun.
    runs: RwSignal<u32>,
    /// Whether the diagram is on screen, which needs more frames than a board.
    is_animated: RwSignal<bool>,
    start_over: Trigger,
    /// A command may have given the player something to do.
    wake: Trigger,
}

impl Demo {
    /// Set up when it is first asked for. Nothing runs until [`Demo::feed_board`] or [`Demo::play_alone`] is called.
    pub fn current() -> Self {
        let provide = || {
            let demo = Self {
                replay: host::replay(),
                player: RwSignal::new(None),
                runs: RwSignal::new(0),
                is_animated: RwSignal::new(false),
                start_over: Trigger::new(),
                wake: Trigger::new(),
            };
            provide_context(demo);
            demo
        };
        use_context().unwrap_or_else(|| expect_context::<Owner>().with(provide))
    }

    /// Whether the board shows this simulation, and not a real source.
    pub fn feeds_board(self) -> bool {
        host::shows_demo()
    }

    /// How many runs have begun.
    pub fn runs(self) -> u32 {
        self.runs.get()
    }

    /// Reads the player, once a run has begun.
    pub fn with<T>(self, read: impl FnOnce(&Player) -> T) -> T {
        read(self.player.read().as_ref().expect("a run has begun"))
    }

    /// Asks for smooth motion until the current owner is cleaned up.
    pub fn animate(self) {
        self.is_animated.set(true);
        on_cleanup(move || self.is_animated.set(false));
    }

    /// Plays a run from its start, even the one that is playing.
    pub fn play(self, replay: &Replay) {
        host::set_replay(replay);
        self.start_over.notify();
    }

    pub fn set_speed(self, speed: u32) {
        host::set_replay(&Replay { speed, ..self.replay.get_untracked() });
    }

    pub fn set_playing(self, is_playing: bool) {
        self.command(&|player| player.set_playing(is_playing));
    }

    /// Pauses at the next message.
    pub fn step(self) {
        self.command(&Player::step);
    }

    /// A link that replays this run for anyone and, while it is paused, stops at this moment.
    pub fn link(self) -> String {
        let mut address = Params::parse("demo&view=network");
        self.with(|player| player.to_share(self.replay.get())).write(&mut address);
        host::link_with_layout(address)
    }

    fn command(self, command: &dyn Fn(&mut Player)) {
        self.player.update(|player| player.iter_mut().for_each(command));
        self.wake.notify();
    }
}
