//! The whole counting system as a discrete-event simulation: people, sensors, and the mail or HTTP
//! network between them and core's real collector. `docs/simulation.md` gives the parameters.
//!
//! It knows no browser and no real clock. One [`Setup`] gives the same bytes on every platform.

mod event_queue;
mod headcount;
pub mod http;
mod islands;
pub mod mail;
mod packet;
mod people;
mod rhythm;
mod scenario;
mod seeded_rng;
mod sensor;
mod setup;
mod simulation;
mod trace;
mod world;

pub use headcount::Headcount;
pub use islands::MOST_SENSORS;
pub use packet::{Log, Node, Packet, PacketKind};
pub use people::Crowd;
pub use scenario::{Incident, Scenario};
pub use sensor::{Sensor, Version};
pub use setup::{DEFAULT_SEED, START, Setup, Transport, seed_from};
pub use simulation::{Network, Simulation};
pub use trace::{Displayed, SAMPLE_EVERY, Sample, Traced};
