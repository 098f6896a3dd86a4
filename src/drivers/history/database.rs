//! One journal's chunks in IndexedDB.

use std::cell::RefCell;
use std::ops::Range;

use islewatch_app::history::{HistoryError, JournalId};
use islewatch_core::history::{
    ChunkKey, ChunkStore, ChunkWrite, Chunks, HistoryQuery, HistoryReply, PendingBatch, Recent,
};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

use super::indexed_db;

/// Goes before a journal's name in that of its database.
const PREFIX: &str = "islewatch-history ";
const CHUNKS: &str = "chunks";

/// A database, which is opened when it is first used.
pub(super) struct ChunkDatabase {
    name: String,
    connection: RefCell<Option<IdbDatabase>>,
}

/// The chunks, within one transaction.
struct Transaction(IdbObjectStore);

/// The journals that this browser holds. With storage blocked there are none.
pub(super) async fn stored_journals() -> Vec<JournalId> {
    let names = indexed_db::names().await.unwrap_or_default();
    names
        .iter()
        .filter_map(|name| Some(JournalId::Browser(name.strip_prefix(PREFIX)?.into())))
        .collect()
}

impl ChunkDatabase {
    pub fn new(journal: &str) -> Self {
        Self { name: [PREFIX, journal].concat(), connection: RefCell::default() }
    }

    pub async fn answer(
        &self,
        query: &HistoryQuery,
        recent: &Recent,
    ) -> Result<HistoryReply, HistoryError> {
        let transaction = self.begin(IdbTransactionMode::Readonly).await.map_err(refused)?;
        query.answer(&transaction, recent).await
    }

    /// Returns the keys of any damaged chunks. One transaction keeps two tabs from counting twice.
    pub async fn save(&self, batch: &PendingBatch) -> Result<Vec<ChunkKey>, HistoryError> {
        let transaction = self.begin(IdbTransactionMode::Readwrite).await.map_err(refused)?;
        let save = batch.prepare(&transaction).await?;
        transaction.commit(save.writes).await.map_err(refused)?;
        Ok(save.damaged)
    }

    pub async fn delete(&self) -> Result<(), HistoryError> {
        indexed_db::delete(&self.name).await.map_err(refused)
    }

    /// Reconnects if the connection was closed, as it is when the database or all site data is deleted.
    async fn begin(&self, mode: IdbTransactionMode) -> Result<Transaction, JsValue> {
        let begin = |database: &IdbDatabase| {
            database
                .transaction_with_str_and_mode(CHUNKS, mode)?
                .object_store(CHUNKS)
                .map(Transaction)
        };
        if let Some(Ok(transaction)) = self.connection.borrow().as_ref().map(begin) {
            return Ok(transaction);
        }
        let connection = indexed_db::open(&self.name, CHUNKS).await?;
        begin(self.connection.borrow_mut().insert(connection))
    }
}

impl Transaction {
    /// The chunks in `ranges`. A value that is not bytes is an empty chunk, and so counts as damaged.
    async fn read(
        &self,
        ranges: &[Range<ChunkKey>],
    ) -> Result<Vec<(ChunkKey, Uint8Array)>, JsValue> {
        let mut requests = Vec::new();
        for keys in ranges {
            let keys = IdbKeyRange::bound(&keys.start.into(), &(keys.end - 1).into())?;
            requests.push([self.0.get_all_keys_with_key(&keys)?, self.0.get_all_with_key(&keys)?]);
        }
        // A transaction's requests finish in order.
        if let Some([_, last]) = requests.last() {
            indexed_db::finished(last).await?;
        }
        let mut chunks = Vec::new();
        for [keys, values] in requests {
            let (keys, values): (Array, Array) = (keys.result()?.into(), values.result()?.into());
            for (key, value) in keys.iter().zip(values.iter()) {
                if let Some(key) = key.as_f64().filter(|key| key.fract() == 0.0) {
                    let chunk = value.dyn_into().unwrap_or_else(|_| Uint8Array::new_with_length(0));
                    chunks.push((key as ChunkKey, chunk));
                }
            }
        }
        Ok(chunks)
    }

    async fn commit(self, writes: Vec<ChunkWrite>) -> Result<(), JsValue> {
        for write in writes {
            match write {
                ChunkWrite::Put(key, chunk) => {
                    self.0.put_with_key(&Uint8Array::from(&chunk[..]), &key.into())?
                }
                ChunkWrite::Delete(key) => self.0.delete(&key.into())?,
            };
        }
        indexed_db::committed(&self.0.transaction()).await
    }
}

impl ChunkStore for Transaction {
    type Error = HistoryError;

    async fn get(&self, ranges: &[Range<ChunkKey>]) -> Result<Chunks, HistoryError> {
        let chunks = self.read(ranges).await.map_err(refused)?;
        Ok(chunks.into_iter().map(|(key, chunk)| (key, chunk.to_vec())).collect())
    }

    async fn sizes(&self) -> Result<Vec<(ChunkKey, usize)>, HistoryError> {
        let every_key = 0..ChunkKey::MAX;
        let chunks = self.read(&[every_key]).await.map_err(refused)?;
        Ok(chunks.into_iter().map(|(key, chunk)| (key, chunk.length() as usize)).collect())
    }
}

fn refused(_: JsValue) -> HistoryError {
    HistoryError::Storage
}
