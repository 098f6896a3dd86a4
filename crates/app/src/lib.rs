//! The dashboard with no browser and no I/O.

pub mod demo;
pub mod history;
mod params;
pub mod text;

pub use params::Params;
