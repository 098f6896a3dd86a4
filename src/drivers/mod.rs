//! Drivers carry out what the application asks for, and bring it what happens.

pub mod demo;
pub mod history;
