use std::ops::Range;

use futures::future::LocalBoxFuture;
use islewatch_core::Layout;
use islewatch_core::history::{
    Aggregate, ChunkKey, FormatError, HistoryQuery, HistoryReply, PendingBatch,
};
use wasm_bindgen::JsValue;

use super::server;

/// Where a history is kept. Each kind answers with core's code, so the views cannot tell them apart.
pub enum Store {
    /// The page records, and answers from the chunks.
    Own(Box<dyn Chunks>),
    /// The server does both, at this address.
    Server(String),
}

pub trait Chunks {
    fn get(&self, ranges: Vec<Range<ChunkKey>>) -> Task<'_, Vec<Vec<u8>>>;
    fn save(&self, batch: PendingBatch) -> Task<'_, ()>;
    fn clear(&self) -> Task<'_, ()>;
}

pub type Task<'a, T> = LocalBoxFuture<'a, Result<T, Fault>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("History is off: this browser's storage is full or blocked.")]
    Storage,
    #[error("History is off: {0}.")]
    Format(#[from] FormatError),
    #[error("History is unavailable: the server did not send it.")]
    Server,
}

impl From<JsValue> for Fault {
    fn from(_: JsValue) -> Self {
        Self::Storage
    }
}

impl Store {
    /// The rows of a query by step. A trend needs no more, and the lean page carries no more.
    pub async fn rows(&self, query: &HistoryQuery) -> Result<Vec<Aggregate>, Fault> {
        match self {
            Self::Own(chunks) => Ok(query.rows(&chunks.get(query.reads()).await?)?),
            Self::Server(url) => Ok(server::ask(url, query).await?.into_rows()),
        }
    }

    /// The answer about the islands of `layout`, under whichever name they were recorded.
    pub async fn answer(
        &self,
        query: &HistoryQuery,
        layout: &Layout,
    ) -> Result<HistoryReply, Fault> {
        let mut reply = self.answer_by_name(query).await?;
        if let Some(query) = query.about_region(layout) {
            reply.series.extend(self.answer_by_name(&query).await?.series);
        }
        Ok(reply.under_labels(layout))
    }

    async fn answer_by_name(&self, query: &HistoryQuery) -> Result<HistoryReply, Fault> {
        match self {
            Self::Own(chunks) => Ok(query.answer(&chunks.get(query.reads()).await?)?),
            Self::Server(url) => server::ask(url, query).await,
        }
    }
}
