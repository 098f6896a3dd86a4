//! The real binary, from outside.

mod decode;
mod durability;
mod events;
mod first_board;
mod folder;
mod history;
mod identity;
mod mail;
mod memory;
mod reading;
mod registration;
mod reports;
mod safety;
mod secrets;
mod simulate;
mod support;
mod upgrade;
