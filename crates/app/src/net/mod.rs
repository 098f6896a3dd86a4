//! Keeps sources going: polling, streams, retries, and sharing a stream between tabs.

mod address;
mod connection;
mod fallback;
mod intake;
mod stream;

pub(crate) use address::{group_in, looks_like_a_host, with_scheme, without_fragment};
pub(crate) use connection::Connection;
pub(crate) use intake::{Intake, Mailroom};
