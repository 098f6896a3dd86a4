//! The dashboard with no browser and no I/O.

mod params;
pub mod text;

pub use params::Params;
