//! The commands, one to a file, and what they share.

mod announce;
pub mod client;
pub mod decode;
pub mod mail;
pub mod serve;
pub mod simulate;
