//! The commands, one to a file, and what they share.

mod announce;
pub mod backup;
mod client;
pub mod decode;
pub mod mail;
pub mod redact;
pub mod serve;
pub mod simulate;
mod stop;

/// Where the data folder is without `--data`.
const DEFAULT_DATA: &str = "islewatch-data";
