//! Runs the simulation in the page. As the demo, it hands its dumps to the state like any other source.

mod past;
mod player;
mod replay;

use islewatch_sim::{DEFAULT_SEED, Network, START, Simulation, Traced, Transport};
use leptos::prelude::*;
pub use replay::{Replay, TOP_SPEED};

use crate::state::{Input, Params, State};

#[derive(Clone, Copy)]
pub struct Demo {
    state: State,
    pub replay: Memo<Replay>,
    /// Simulated seconds in a real one.
    pub speed: Memo<u32>,
    pub playing: RwSignal<bool>,
    /// `None` until the first run begins.
    pub run: RwSignal<Option<Traced>>,
    /// How many runs have begun.
    pub runs: RwSignal<u32>,
    start_over: Trigger,
}

impl Demo {
    /// Nothing runs until [`Demo::drive`] is called.
    fn new(state: State) -> Self {
        Self {
            state,
            replay: Memo::new(move |_| Replay::of(&state.address.read())),
            speed: Memo::new(move |_| replay::speed_of(&state.address.read())),
            playing: RwSignal::new(true),
            run: RwSignal::new(None),
            runs: RwSignal::new(0),
            start_over: Trigger::new(),
        }
    }

    /// The page's one demo, which is set up when it is first asked for.
    pub fn current() -> Self {
        use_context().unwrap_or_else(|| {
            expect_context::<Owner>().with(|| {
                let demo = Self::new(State::current());
                provide_context(demo);
                demo
            })
        })
    }

    /// Whether the board shows this simulation, and not a real source.
    pub fn feeds_board(self) -> bool {
        *self.state.input.read() == Input::Demo
    }

    /// Reads the simulation, once a run has begun.
    pub fn with<T>(self, read: impl FnOnce(&Simulation) -> T) -> T {
        read(self.run.read().as_ref().expect("a run has begun").simulation())
    }

    /// A figure that follows the simulation.
    pub fn figure<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Simulation) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    pub fn transport(self) -> Transport {
        self.runs.track();
        let is_mail =
            untrack(|| self.with(|simulation| matches!(simulation.network(), Network::Mail(_))));
        if is_mail { Transport::Mail } else { Transport::Http }
    }

    /// Plays a run from its start.
    pub fn play(self, replay: &Replay, speed: u32) {
        let seed =
            if replay.seed.is_empty() { DEFAULT_SEED.to_string() } else { replay.seed.clone() };
        let replay = Replay { seed, pause_at: None, ..replay.clone() };
        self.state.amend(&|address| replay.write(address, self.feeds_board()));
        self.set_speed(speed);
        self.start_over.notify();
    }

    pub fn set_speed(self, speed: u32) {
        self.state.amend(&|address| address.set("speed", &speed.to_string()));
    }

    /// A link that replays this run for anyone and, while it is paused, stops at this moment.
    pub fn link(self) -> String {
        let pause_at = (!self.playing.get()).then(|| self.with(Simulation::now).since(START));
        let mut address = Params::default();
        Replay { pause_at, ..self.replay.get() }.write(&mut address, true);
        address.set("speed", &self.speed.get().to_string());
        address.set("layout", self.state.address.read().get("layout").unwrap_or_default());
        address.set("view", "network");
        let page = window().location().href().unwrap_or_default();
        page.split(['?', '#']).next().unwrap_or_default().to_owned() + &address.to_query()
    }
}
