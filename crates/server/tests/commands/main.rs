//! The real binary, from outside.

mod decode;
mod durability;
mod events;
mod mail;
mod reading;
mod registration;
mod reports;
mod safety;
mod simulate;
mod support;
