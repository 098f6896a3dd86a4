//! What decides a run.

use islewatch_core::{Layout, Moment};

use crate::scenario::Scenario;
use crate::sensor::Version;

/// 20:00 SLT on Monday 1 September 2008: an average hour, on the day of the real dump.
pub const START: Moment = Moment::from_millis(1_220_324_400_000);
pub const DEFAULT_SEED: u64 = 2008;

/// Everything that decides a run, besides the layout.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub seed: u64,
    pub transport: Transport,
    pub scenario: Option<Scenario>,
    pub start: Moment,
    /// The share of sensors that are of the old version, from 0 to 1.
    pub old_sensors: f64,
    /// The dashboard reads the first.
    pub relays: Vec<Version>,
    /// Puts a sensor on every island of the built-in layout, not only the 70 that had one in 2008.
    pub every_island: bool,
}

/// How reports travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Mail,
    Http,
}

impl Setup {
    /// An ordinary day. A scenario that needs the other transport gets it.
    pub fn new(seed: u64, transport: Transport, scenario: Option<Scenario>) -> Self {
        let all_old = scenario == Some(Scenario::RollingUpgrade);
        Self {
            seed,
            transport: scenario.and_then(Scenario::needs).unwrap_or(transport),
            scenario,
            start: START,
            old_sensors: if all_old { 1.0 } else { 0.06 },
            relays: if all_old {
                vec![Version::Old; 3]
            } else {
                vec![Version::New, Version::New, Version::Old]
            },
            every_island: false,
        }
    }
}

impl Transport {
    pub const ALL: [Self; 2] = [Self::Mail, Self::Http];

    /// Its name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mail => "mail",
            Self::Http => "http",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|transport| transport.name() == name)
    }

    /// Mail, unless the layout's dump would not fit in one.
    pub fn suited_to(layout: &Layout) -> Self {
        /// At about five characters a cell, with room for the header.
        const MOST_CELLS_IN_A_MAIL: usize = 150;
        let fits = layout.islands().len() <= MOST_CELLS_IN_A_MAIL || layout.is_built_in();
        if fits { Self::Mail } else { Self::Http }
    }
}

/// A number as it stands, and any other word as a number of its own.
pub fn seed_from(text: &str) -> u64 {
    let mix = |seed: u64, byte| seed.wrapping_mul(257).wrapping_add(u64::from(byte));
    match text.trim() {
        "" => DEFAULT_SEED,
        text => text.parse().unwrap_or_else(|_| text.bytes().fold(0, mix)),
    }
}
