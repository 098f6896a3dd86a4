//! Where a history is kept.

use std::cell::RefCell;

use islewatch_core::history::{
    Archive, ChunkKey, DAY, HistoryQuery, HistoryReply, NewerFormat, PendingBatch, Recent,
};
use wasm_bindgen::JsValue;

use super::database::Database;
use crate::feed::connection;

/// About as long as the past that a demo starts with, so that one left running does not grow.
const DEMO_ISLANDS_KEPT: i64 = 16 * DAY;

/// Each kind answers with core's code, so the views cannot tell them apart.
pub enum Store {
    Browser(Database),
    /// The demo's, which goes when the page does.
    Memory(RefCell<Archive>),
    /// The server records, and answers at this address.
    Server(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("History is off: this browser's storage is full or blocked.")]
    Storage,
    #[error("History is off: {0}.")]
    Format(#[from] NewerFormat),
    #[error("History is unavailable: the server did not send it.")]
    Server,
}

impl From<JsValue> for Fault {
    fn from(_: JsValue) -> Self {
        Self::Storage
    }
}

impl Store {
    pub async fn answer(
        &self,
        query: &HistoryQuery,
        recent: &Recent,
    ) -> Result<HistoryReply, Fault> {
        match self {
            Self::Browser(database) => database.answer(query, recent).await,
            Self::Memory(archive) => Ok(archive.borrow().answer(query, recent)?),
            Self::Server(url) => {
                let json = connection::fetch(&format!("{url}?{query}")).await;
                json.ok().and_then(|json| serde_json::from_str(&json).ok()).ok_or(Fault::Server)
            }
        }
    }

    /// Returns the keys of any damaged chunks.
    pub async fn save(&self, batch: &PendingBatch) -> Result<Vec<ChunkKey>, Fault> {
        match self {
            Self::Browser(database) => database.save(batch).await,
            Self::Memory(archive) => {
                let mut archive = archive.borrow_mut();
                archive.keep_islands_for(DEMO_ISLANDS_KEPT);
                Ok(archive.save(batch)?)
            }
            Self::Server(_) => Ok(Vec::new()),
        }
    }
}
