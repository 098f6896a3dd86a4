//! Paces a run against the real clock, in pieces small enough that the caller can stop between any two.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Layout, Moment};
use islewatch_sim::{SAMPLE_EVERY, START, Simulation, Traced};

use super::Replay;

/// A short delay is made up for. Time that the page spent asleep is not.
const MOST_BEHIND: Duration = Duration::from_secs(2);
const SHORTEST_REST: Duration = Duration::from_millis(250);
const LONGEST_REST: Duration = Duration::from_secs(1);

/// What a board that shows a run needs to hear. Every moment is a simulated one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DemoEvent {
    /// A poll was answered.
    Served { text: Arc<str>, at: Moment },
    /// A poll found the server down.
    Failed { at: Moment },
    /// Time has passed between two polls.
    Clock(Moment),
}

impl DemoEvent {
    /// The simulated time between two polls.
    pub const POLL_EVERY: Duration = SAMPLE_EVERY;
}

/// One run, and how far it should have got.
pub struct Player {
    run: Traced,
    speed: u32,
    is_playing: bool,
    goal: Goal,
    /// The real time of the last [`Self::keep_pace`] since play began.
    paced_at: Option<Moment>,
}

#[derive(Clone, Copy)]
enum Goal {
    Time(Moment),
    /// Until more packets than this have been sent.
    PacketAfter(u64),
}

impl Player {
    /// The run at its start. [`Self::latest_poll`] has the first board.
    pub fn new(layout: Arc<Layout>, replay: &Replay) -> Self {
        let setup = replay.setup(&layout);
        Self {
            run: Traced::new(layout, &setup),
            speed: replay.speed,
            is_playing: replay.pause_at.is_none(),
            goal: Goal::Time(START + replay.pause_at.unwrap_or_default()),
            paced_at: None,
        }
    }

    pub fn run(&self) -> &Traced {
        &self.run
    }

    pub fn simulation(&self) -> &Simulation {
        self.run.simulation()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Plays on, or pauses, from where the run is now.
    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
        self.goal = Goal::Time(self.simulation().now());
        self.paced_at = None;
    }

    pub fn set_speed(&mut self, speed: u32) {
        self.speed = speed;
    }

    /// Pauses at the next packet.
    pub fn step(&mut self) {
        self.is_playing = false;
        self.goal = Goal::PacketAfter(self.simulation().log().total());
    }

    /// Moves the goal on by the real time that has passed. A slow machine runs slower than asked.
    pub fn keep_pace(&mut self, real_now: Moment) {
        if let (true, Goal::Time(goal)) = (self.is_playing, self.goal) {
            let passed = real_now.since(self.paced_at.replace(real_now).unwrap_or(real_now));
            let furthest = self.simulation().now() + MOST_BEHIND * self.speed;
            self.goal = Goal::Time((goal + passed * self.speed).min(furthest));
        }
    }

    /// Runs towards the goal as far as the next poll. Gives `None` if it is there already.
    pub fn advance(&mut self) -> Option<DemoEvent> {
        let has_polled = match self.goal {
            Goal::Time(goal) if self.simulation().now() < goal => self.run.run_towards(goal),
            Goal::PacketAfter(sent) if self.simulation().log().total() == sent => self.run.step(),
            _ => return None,
        };
        Some(if has_polled {
            self.latest_poll()
        } else {
            DemoEvent::Clock(self.simulation().now())
        })
    }

    pub fn latest_poll(&self) -> DemoEvent {
        let at = self.run.samples().back().map_or(START, |sample| sample.at);
        match self.run.served() {
            Some(text) => DemoEvent::Served { text: Arc::clone(text), at },
            None => DemoEvent::Failed { at },
        }
    }

    /// How long to wait at the goal. A board needs only to keep up with its polls.
    pub fn rest(&self) -> Duration {
        (SAMPLE_EVERY / self.speed).clamp(SHORTEST_REST, LONGEST_REST)
    }

    /// The replay that a link should hold: while paused, it stops at this moment.
    pub fn to_share(&self, replay: Replay) -> Replay {
        let pause_at = (!self.is_playing).then(|| self.simulation().now().since(START));
        Replay { pause_at, ..replay }
    }
}
