//! Islewatch's rules, with no clock, I/O, browser or random source: time and jitter are arguments.

mod moment;

pub use moment::Moment;
