//! Islewatch's rules, with no clock, I/O, browser or random source: time and jitter are arguments.
//!
//! Text is read by [`wire`], kept by a [`Collector`], judged by a [`Feed`] and shown as a [`Board`].

mod alerts;
mod backoff;
mod board;
mod collector;
mod count;
mod feed;
pub mod history;
mod island;
mod layout;
pub mod limits;
pub mod links;
mod moment;
mod ranking;
mod relays;
mod report;
mod selection;
mod source;
mod split;
pub mod spreadsheet;
pub mod wire;
pub mod words;

pub use alerts::{AlertRule, Alerts};
pub use backoff::Backoff;
pub use board::{Board, Section, Tile, Totals};
pub use collector::{Collector, TooManyIslands};
pub use count::{Count, Need, RESIDENTS_PER_MENTOR};
pub use feed::{Feed, Freshness};
pub use island::{Island, OTHER_PLACES, is_same_name, name_key};
pub use layout::{Group, Layout, LayoutError};
pub use moment::Moment;
pub use ranking::Intensity;
pub use relays::{LastChange, Relays};
pub use report::{Origin, REPORT_LIFETIME, Report};
pub use selection::{Order, Selection, Show};
pub use source::{Delivery, Memory, Source};
