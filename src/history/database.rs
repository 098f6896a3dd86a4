//! One journal's chunks in IndexedDB.

use std::cell::RefCell;
use std::ops::Range;

use islewatch_core::history::{
    ChunkKey, ChunkStore, ChunkWrite, Chunks, HistoryQuery, HistoryReply, PendingBatch, Recent,
};
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::store::Fault;

const CHUNKS: &str = "chunks";

/// A database, which is opened when it is first used.
pub struct Database {
    name: String,
    connection: RefCell<Option<IdbDatabase>>,
}

/// The chunks, within one transaction.
struct Transaction(IdbObjectStore);

impl Database {
    pub fn new(source: &str) -> Self {
        Self { name: ["islewatch-history ", source].concat(), connection: RefCell::default() }
    }

    pub async fn answer(
        &self,
        query: &HistoryQuery,
        recent: &Recent,
    ) -> Result<HistoryReply, Fault> {
        query.answer(&self.begin(IdbTransactionMode::Readonly).await?, recent).await
    }

    /// Returns the keys of any damaged chunks. One transaction keeps two tabs from counting twice.
    pub async fn save(&self, batch: &PendingBatch) -> Result<Vec<ChunkKey>, Fault> {
        let transaction = self.begin(IdbTransactionMode::Readwrite).await?;
        let (save, store) = (batch.prepare(&transaction).await?, transaction.0);
        for write in save.writes {
            match write {
                ChunkWrite::Put(key, chunk) => {
                    store.put_with_key(&Uint8Array::from(&chunk[..]), &key.into())?
                }
                ChunkWrite::Delete(key) => store.delete(&key.into())?,
            };
        }
        // A full disk shows only now, as an abort.
        let transaction = store.transaction();
        settled(&|done, failed| {
            transaction.set_oncomplete(done);
            transaction.set_onabort(failed);
        })
        .await?;
        Ok(save.damaged)
    }

    pub async fn clear(&self) -> Result<(), Fault> {
        outcome(&self.begin(IdbTransactionMode::Readwrite).await?.0.clear()?).await?;
        Ok(())
    }

    /// Reconnects if the browser closed the database, as it does when site data is cleared.
    async fn begin(&self, mode: IdbTransactionMode) -> Result<Transaction, JsValue> {
        let begin = |database: &IdbDatabase| {
            database
                .transaction_with_str_and_mode(CHUNKS, mode)?
                .object_store(CHUNKS)
                .map(Transaction)
        };
        if let Some(Ok(store)) = self.connection.borrow().as_ref().map(begin) {
            return Ok(store);
        }
        let factory = leptos::prelude::window().indexed_db()?.ok_or(JsValue::NULL)?;
        let request = factory.open_with_u32(&self.name, 1)?;
        let opening = request.clone();
        // JavaScript owns this, since it is called even if nobody waits for the answer any more.
        let create = Closure::<dyn FnMut()>::new(move || {
            // A failure here surfaces as soon as the store is used.
            _ = opening
                .result()
                .and_then(|it| it.unchecked_into::<IdbDatabase>().create_object_store(CHUNKS));
        });
        request.set_onupgradeneeded(Some(create.into_js_value().unchecked_ref()));
        outcome(&request).await?;
        begin(self.connection.borrow_mut().insert(request.result()?.unchecked_into()))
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
            outcome(last).await?;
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
}

impl ChunkStore for Transaction {
    type Error = Fault;

    async fn get(&self, ranges: &[Range<ChunkKey>]) -> Result<Chunks, Fault> {
        Ok(self.read(ranges).await?.into_iter().map(|(key, chunk)| (key, chunk.to_vec())).collect())
    }

    async fn sizes(&self) -> Result<Vec<(ChunkKey, usize)>, Fault> {
        let every_key = 0..ChunkKey::MAX;
        let chunks = self.read(&[every_key]).await?;
        Ok(chunks.into_iter().map(|(key, chunk)| (key, chunk.length() as usize)).collect())
    }
}

fn outcome(request: &IdbRequest) -> JsFuture {
    settled(&|done, failed| {
        request.set_onsuccess(done);
        request.set_onerror(failed);
    })
}

/// Waits for whichever of two handlers is called.
fn settled(listen: &dyn Fn(Option<&Function>, Option<&Function>)) -> JsFuture {
    Promise::new(&mut |done, failed| listen(Some(&done), Some(&failed))).into()
}
