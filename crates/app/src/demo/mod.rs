//! The simulation as the page plays it: which run, how fast, its past, and what the Network view shows of it.
//!
//! The board learns of a run only through [`DemoEvent`]s, which carry the same text as a real source's.

mod chart;
mod diagram;
mod packets;
mod past;
mod player;
mod replay;
mod story;
mod traffic;

pub use chart::{ChartLine, LineKind, RunChart};
pub use diagram::{Arrow, CacheAge, Dial, Dot, Lane, Stage, StageDrawing, StateCount};
pub use diagram::{connections, stages};
pub use packets::{ExactText, PacketRow, elapsed, kind_label, kinds_on, latest_packets};
pub use past::SimulatedPast;
pub use player::{DemoEvent, Player};
pub use replay::Replay;
pub use story::{Story, transport_label};
pub use traffic::{InFlight, Traffic};
