//! The views that are loaded on demand. Each follows a model of the app's, and sends it commands.

pub mod alerts;
pub mod history;
pub mod network;
pub mod sources;
