//! What each reporter has observed, and when that stops being valid.

pub(crate) mod collector;
mod feed;
mod relays;
mod source;
mod split;

pub use collector::{Collector, TooManyIslands};
pub use feed::{Feed, Freshness};
pub use relays::{LastChange, Relays};
pub use source::{Delivery, Memory, Source};
