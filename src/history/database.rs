//! One source's chunks in IndexedDB.

use std::cell::RefCell;
use std::ops::Range;

use islewatch_core::history::{ChunkKey, ChunkWrite, PendingBatch};
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::store::{Chunks, Fault, Task};

const CHUNKS: &str = "chunks";

pub(super) struct Database {
    name: String,
    connection: RefCell<Option<IdbDatabase>>,
}

impl Chunks for Database {
    fn get(&self, ranges: Vec<Range<ChunkKey>>) -> Task<'_, Vec<Vec<u8>>> {
        Box::pin(
            async move { read(&self.begin(IdbTransactionMode::Readonly).await?, ranges).await },
        )
    }

    /// Reading and writing in one transaction is what keeps two tabs from counting twice.
    fn save(&self, batch: PendingBatch) -> Task<'_, ()> {
        Box::pin(async move {
            let store = self.begin(IdbTransactionMode::Readwrite).await?;
            for write in batch.writes(&read(&store, batch.reads()).await?)? {
                match write {
                    ChunkWrite::Put(key, chunk) => {
                        store.put_with_key(&Uint8Array::from(&chunk[..]), &key.into())
                    }
                    ChunkWrite::Delete(key) => store.delete(&key.into()),
                }?;
            }
            // A full disk shows only now, as an abort.
            let transaction = store.transaction();
            settled(&|done, failed| {
                transaction.set_oncomplete(done);
                transaction.set_onabort(failed);
            })
            .await?;
            Ok(())
        })
    }

    fn clear(&self) -> Task<'_, ()> {
        Box::pin(async move {
            outcome(&self.begin(IdbTransactionMode::Readwrite).await?.clear()?).await?;
            Ok(())
        })
    }
}

impl Database {
    /// Opens nothing until it is first used.
    pub fn new(source: &str) -> Self {
        Self { name: ["islewatch-history ", source].concat(), connection: RefCell::default() }
    }

    /// Reconnects if the browser closed the database, as it does when site data is cleared.
    async fn begin(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        let begin = |database: &IdbDatabase| {
            database.transaction_with_str_and_mode(CHUNKS, mode)?.object_store(CHUNKS)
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

async fn read(store: &IdbObjectStore, ranges: Vec<Range<ChunkKey>>) -> Result<Vec<Vec<u8>>, Fault> {
    let (mut requests, mut chunks) = (Vec::new(), Vec::new());
    for keys in ranges {
        let keys = IdbKeyRange::bound(&keys.start.into(), &(keys.end - 1).into())?;
        requests.push(store.get_all_with_key(&keys)?);
    }
    // A transaction's requests finish in order.
    if let Some(last) = requests.last() {
        outcome(last).await?;
    }
    for request in requests {
        for chunk in request.result()?.unchecked_into::<Array>().iter() {
            chunks.push(Uint8Array::new(&chunk).to_vec());
        }
    }
    Ok(chunks)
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
