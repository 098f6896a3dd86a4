//! Islewatch's rules, with no clock, I/O, browser or random source: time and jitter are arguments.
//!
//! Text is read by [`wire`], kept by a [`Collector`], judged by a [`Feed`] and shown as a [`Board`].

mod backoff;
mod board;
mod excerpt;
pub mod history;
mod ingest;
mod layout;
pub mod links;
mod model;
mod salvage;
pub mod sorting;
pub mod spreadsheet;
mod width;
pub mod wire;

pub use backoff::Backoff;
pub use board::*;
pub use excerpt::excerpt;
pub use ingest::*;
pub use layout::*;
pub use model::*;
