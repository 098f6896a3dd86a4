//! Polls a run as a dashboard would.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Layout, Moment, wire};

use crate::islands::MOST_SENSORS;
use crate::setup::Setup;
use crate::simulation::{Network, Simulation};

pub const SAMPLE_EVERY: Duration = Duration::from_secs(10);
/// 45 minutes, which holds the longest scenario.
const KEPT: usize = 270;

/// A simulation that is polled as a dashboard would poll it, and remembers what it saw for charts.
pub struct Traced {
    simulation: Simulation,
    samples: VecDeque<Sample>,
    next_sample: Moment,
    served: Option<Arc<str>>,
    registration_requests: u64,
}

/// The state of a run at one poll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub at: Moment,
    pub true_residents: u32,
    /// `None` if a dashboard is given no report at all.
    pub displayed: Option<Displayed>,
    /// HTTP objects whose URL the server knows.
    pub registered: u32,
    /// Registration requests that reached the server since the sample before.
    pub registrations: u32,
}

/// What a dashboard makes of a dump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Displayed {
    pub residents: u32,
    /// Islands that have a report.
    pub islands: u32,
    pub islands_with_mentors_known: u32,
}

impl Displayed {
    /// `None` unless the text is a dump in which some island reports.
    pub fn from_text(text: &str, layout: &Layout) -> Option<Self> {
        let dump = wire::read_dump(text, layout).ok()?.dump;
        let counts = || dump.sections.iter().flatten().flatten();
        counts().next().map(|_| Self {
            residents: dump.residents(),
            islands: counts().count() as u32,
            islands_with_mentors_known: counts().filter(|it| it.mentors.is_some()).count() as u32,
        })
    }
}

impl Traced {
    /// A run at its start, with some minutes of samples behind it unless its dumps are too long to read quickly.
    pub fn new(layout: Arc<Layout>, setup: &Setup) -> Self {
        let is_large = layout.islands().len() > MOST_SENSORS;
        let simulation = if is_large {
            Simulation::new(layout, setup)
        } else {
            Simulation::at_prologue(layout, setup)
        };
        let mut traced = Self {
            next_sample: simulation.now(),
            registration_requests: registrations(&simulation).1,
            samples: VecDeque::new(),
            served: None,
            simulation,
        };
        while traced.run_towards(setup.start) {}
        traced
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// Oldest first.
    pub fn samples(&self) -> &VecDeque<Sample> {
        &self.samples
    }

    /// What the last poll was given.
    pub fn served(&self) -> Option<&Arc<str>> {
        self.served.as_ref()
    }

    /// Runs until the next poll and returns `true`, unless `end` comes first.
    pub fn run_towards(&mut self, end: Moment) -> bool {
        self.simulation.run_until(end.min(self.next_sample));
        let is_due = self.simulation.now() == self.next_sample;
        if is_due {
            self.sample();
        }
        is_due
    }

    /// Runs until the next packet is sent, or the next poll. Returns `true` for a poll.
    pub fn step(&mut self) -> bool {
        self.simulation.step(self.next_sample);
        self.simulation.now() == self.next_sample && self.run_towards(self.next_sample)
    }

    fn sample(&mut self) {
        let served = self.simulation.served();
        let displayed = match self.samples.back() {
            Some(last) if served == self.served => last.displayed,
            _ => served
                .as_ref()
                .and_then(|text| Displayed::from_text(text, self.simulation.layout())),
        };
        let (registered, requests) = registrations(&self.simulation);
        if self.samples.len() == KEPT {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample {
            at: self.next_sample,
            true_residents: self.simulation.true_residents(),
            displayed,
            registered,
            registrations: (requests - self.registration_requests) as u32,
        });
        self.next_sample = self.next_sample + SAMPLE_EVERY;
        self.registration_requests = requests;
        self.served = served;
    }
}

/// Objects registered now, and requests to register so far.
fn registrations(simulation: &Simulation) -> (u32, u64) {
    match simulation.network() {
        Network::Http(http) => (http.registered() as u32, http.server.registration_requests),
        Network::Mail(_) => (0, 0),
    }
}
