//! What each reporter has observed of each island, and when that stops being valid.
//!
//! Every message, on the server and in the page, goes into a [`Collector`]. A server passes its
//! collector on through a [`Publisher`]. A page has one for each source, in a [`Feed`].

mod collector;
mod feed;
mod publisher;
mod record;
mod roster;

pub use collector::{Changed, Collector, Envelope, LastDump, Relays, TooManyIslands};
pub(crate) use feed::Witness;
pub use feed::{Delivery, Feed, FeedError, Memory, ReplyDates, Source};
pub use publisher::Publisher;
pub use record::{IslandRecord, Observation, Reporter, SensorPlace};
