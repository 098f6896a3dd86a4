//! Records what the board shows, and fetches it back for the views. The decisions are the app's.
//!
//! It loads after the first board, so the page holds none of its state.

mod boards;
mod database;
mod demo;
mod indexed_db;
mod page;
mod persistence;
mod recording;
mod stores;
mod trend;
mod view_model;

pub use demo::record_demo;
pub use persistence::Persistence;
pub use recording::record;
pub use trend::TrendModel;
pub use view_model::HistoryModel;
