//! The whole app, in a browser that is made of plain data.

mod address;
mod alerts;
mod browser;
mod catalogue;
mod connections;
mod faults;
mod models;
mod saving;

/// The real dump of 1 September 2008: 319 residents, of whom 9 are alone on OIP.
const DUMP: &str = include_str!("../../../core/tests/fixtures/same-result/one-line.txt");
