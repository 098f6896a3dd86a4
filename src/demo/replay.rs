//! The part of the page's address that decides a run.

use std::time::Duration;

use islewatch_core::Layout;
use islewatch_sim::{DEFAULT_SEED, Scenario, Setup, Transport, seed_from};

use crate::state::Params;

pub const TOP_SPEED: u32 = 3600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// As it was typed.
    pub seed: String,
    /// `None` leaves it to the layout.
    pub transport: Option<Transport>,
    pub scenario: Option<Scenario>,
    /// Hurries to this time after the start, and pauses there.
    pub pause_at: Option<Duration>,
}

impl Replay {
    pub fn of(address: &Params) -> Self {
        let seed = [address.get("demo"), address.get("seed")]
            .into_iter()
            .flatten()
            .find(|it| !it.is_empty());
        Self {
            seed: seed.map_or(DEFAULT_SEED.to_string(), String::from),
            transport: address.get("network").and_then(Transport::named),
            scenario: address.get("scenario").and_then(Scenario::named),
            pause_at: address
                .get("at")
                .and_then(|seconds| seconds.parse().ok())
                .map(to_the_millisecond),
        }
    }

    /// Beside a real source the seed is `seed=`, because `demo=` would take the board over.
    pub fn write(&self, address: &mut Params, is_demo: bool) {
        address.set(if is_demo { "demo" } else { "seed" }, &self.seed);
        address.set("network", self.transport.map_or("", Transport::name));
        address.set("scenario", self.scenario.map_or("", Scenario::name));
        address.set(
            "at",
            &self
                .pause_at
                .map(|it| (it.as_millis() as f64 / 1000.0).to_string())
                .unwrap_or_default(),
        );
    }

    pub fn setup(&self, layout: &Layout) -> Setup {
        let transport = self.transport.unwrap_or_else(|| Transport::suited_to(layout));
        Setup::new(seed_from(&self.seed), transport, self.scenario)
    }
}

pub fn speed_of(address: &Params) -> u32 {
    address.number("speed").unwrap_or(1).clamp(1, TOP_SPEED)
}

fn to_the_millisecond(seconds: f64) -> Duration {
    Duration::from_millis((seconds * 1000.0).round() as u64)
}
