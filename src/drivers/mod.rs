//! Drivers carry out what the application asks for, and bring it what happens.

pub mod address;
pub mod alerts;
mod attention;
pub mod demo;
pub mod files;
pub mod history;
pub mod host;
mod lifecycle;
pub mod network;
pub mod storage;
pub mod tabs;

pub use attention::without_attention;

/// Starts bringing the app its inputs.
pub fn listen() {
    address::listen();
    alerts::report_permission();
    attention::listen();
    files::listen();
    lifecycle::listen();
    storage::listen();
    tabs::listen();
}
