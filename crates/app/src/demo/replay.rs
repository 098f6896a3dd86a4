//! The part of the page's address that decides a run.

use std::time::Duration;

use islewatch_core::Layout;
use islewatch_sim::{DEFAULT_SEED, Scenario, Setup, Transport, seed_from};

use super::Story;
use crate::Params;

/// Which run to play, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// As it was typed.
    pub seed: String,
    /// `None` leaves it to the layout.
    pub transport: Option<Transport>,
    pub scenario: Option<Scenario>,
    /// Simulated seconds in a real one.
    pub speed: u32,
    /// Hurries to this time after the start, and pauses there.
    pub pause_at: Option<Duration>,
}

impl Default for Replay {
    fn default() -> Self {
        Self::read(&Params::default())
    }
}

impl Replay {
    /// A relay fetches a dump every 30 s, so at this speed a visitor gets a new one every second.
    pub const DEFAULT_SPEED: u32 = 30;
    pub const TOP_SPEED: u32 = 3600;
    /// The speeds that have a button.
    pub const SPEEDS: [u32; 6] = [1, 10, Self::DEFAULT_SPEED, 60, 600, Self::TOP_SPEED];

    pub fn read(address: &Params) -> Self {
        let seed = address.text("demo").or_else(|| address.text("seed"));
        Self {
            seed: seed.unwrap_or_else(|| DEFAULT_SEED.to_string()),
            transport: address.get("network").and_then(Transport::named),
            scenario: address.get("scenario").and_then(Scenario::named),
            speed: address.number("speed").unwrap_or(Self::DEFAULT_SPEED).clamp(1, Self::TOP_SPEED),
            pause_at: address.get("at").and_then(read_seconds),
        }
    }

    /// Leaves out whatever is the default. The seed goes in `demo` if the address has that, and
    /// otherwise in `seed`, because `demo` would take the board from a real source.
    pub fn write(&self, address: &mut Params) {
        let seed = if self.seed == DEFAULT_SEED.to_string() { "" } else { &self.seed };
        if address.get("demo").is_some() {
            address.set("seed", "");
            address.set("demo", "");
            address.add("demo", seed);
        } else {
            address.set("seed", seed);
        }
        address.set("network", self.transport.map_or("", Transport::name));
        address.set("scenario", self.scenario.map_or("", Scenario::name));
        let speed = (self.speed != Self::DEFAULT_SPEED).then(|| self.speed.to_string());
        address.set("speed", &speed.unwrap_or_default());
        address.set("at", &self.pause_at.map(in_seconds).unwrap_or_default());
    }

    /// Whether going from one to the other can do without starting over.
    pub fn is_same_run(&self, other: &Self) -> bool {
        *self == Self { speed: self.speed, ..other.clone() }
    }

    /// The same from its start with another seed, or with the default one for a blank.
    pub fn with_seed(self, seed: &str) -> Self {
        let seed = if seed.trim().is_empty() { Self::default().seed } else { seed.trim().into() };
        Self { seed, pause_at: None, ..self }
    }

    /// The same from its start on another network. A scenario that cannot happen there is dropped.
    pub fn with_transport(self, transport: Transport) -> Self {
        let scenario =
            self.scenario.filter(|it| it.needs().is_none_or(|needed| needed == transport));
        Self { transport: Some(transport), scenario, pause_at: None, ..self }
    }

    /// Another scenario from its start, at a speed that suits it. The network stays the `present`
    /// one unless the scenario needs the other, which its [`Story`] says.
    pub fn with_scenario(self, scenario: Option<Scenario>, present: Transport) -> Self {
        let transport = scenario.and_then(Scenario::needs).unwrap_or(present);
        let speed = Story::of(scenario, transport).speed;
        Self { transport: Some(transport), scenario, speed, pause_at: None, ..self }
    }

    pub fn setup(&self, layout: &Layout) -> Setup {
        let transport = self.transport.unwrap_or_else(|| Transport::suited_to(layout));
        Setup::new(seed_from(&self.seed), transport, self.scenario)
    }
}

/// Reads `90` or `90.25` to the millisecond. Parsing an `f64` would add 15 kB to the download.
fn read_seconds(text: &str) -> Option<Duration> {
    let (seconds, fraction) = text.split_once('.').unwrap_or((text, ""));
    let millis = format!("{seconds}{fraction:0<3.3}").parse().ok();
    millis.filter(|_| !text.is_empty()).map(Duration::from_millis)
}

/// `90` or `90.250`.
fn in_seconds(time: Duration) -> String {
    match time.subsec_millis() {
        0 => time.as_secs().to_string(),
        millis => format!("{}.{millis:03}", time.as_secs()),
    }
}
