//! What the server knows: the database, the live board, and the prims that it asks.
//!
//! Every write goes to the one [`writer`] thread, which commits it and only then shows it in [`live`].

mod changes;
pub mod database;
pub mod health;
pub mod hosts;
pub mod key;
pub mod live;
pub mod prims;
pub mod registration;
pub mod writer;
