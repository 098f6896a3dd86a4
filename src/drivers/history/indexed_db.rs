//! IndexedDB's events as futures.

use js_sys::{Array, Function, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbFactory, IdbRequest, IdbTransaction};

#[wasm_bindgen]
extern "C" {
    /// web-sys does not offer this.
    #[wasm_bindgen(js_namespace = indexedDB, catch)]
    async fn databases() -> Result<JsValue, JsValue>;
}

/// Opens a database, and gives a new one its `store`. The connection closes when anybody deletes it.
pub(super) async fn open(name: &str, store: &'static str) -> Result<IdbDatabase, JsValue> {
    let request = factory()?.open_with_u32(name, 1)?;
    let opening = request.clone();
    // JavaScript owns the handlers, since they are called even if nobody waits for the answer any more.
    let create = Closure::<dyn FnMut()>::new(move || {
        // A failure here surfaces as soon as the store is used.
        _ = opening.result().and_then(|it| IdbDatabase::from(it).create_object_store(store));
    });
    request.set_onupgradeneeded(Some(create.into_js_value().unchecked_ref()));
    // Handled here and not after the wait, or a connection that nobody waits for would block a deletion.
    let opened = request.clone();
    let close_when_asked = Closure::<dyn FnMut()>::new(move || {
        if let Ok(database) = opened.result().map(IdbDatabase::from) {
            let close = Reflect::get(&database, &"close".into()).map(Function::from);
            database.set_onversionchange(close.ok().as_ref());
        }
    });
    request.add_event_listener_with_callback(
        "success",
        close_when_asked.into_js_value().unchecked_ref(),
    )?;
    finished(&request).await?;
    Ok(request.result()?.into())
}

pub(super) async fn delete(name: &str) -> Result<(), JsValue> {
    let request = factory()?.delete_database(name)?;
    finished(&request).await
}

/// The names of this origin's databases.
pub(super) async fn names() -> Result<Vec<String>, JsValue> {
    let name = |database: JsValue| Reflect::get(&database, &"name".into()).ok()?.as_string();
    Ok(Array::from(&databases().await?).iter().filter_map(name).collect())
}

pub(super) async fn finished(request: &IdbRequest) -> Result<(), JsValue> {
    either(&|done, failed| {
        request.set_onsuccess(Some(done));
        request.set_onerror(Some(failed));
    })
    .await
}

/// A full disk shows only now, as an abort.
pub(super) async fn committed(transaction: &IdbTransaction) -> Result<(), JsValue> {
    either(&|done, failed| {
        transaction.set_oncomplete(Some(done));
        transaction.set_onabort(Some(failed));
    })
    .await
}

fn factory() -> Result<IdbFactory, JsValue> {
    window().indexed_db()?.ok_or(JsValue::NULL)
}

/// Waits for whichever of two handlers is called.
async fn either(listen: &dyn Fn(&Function, &Function)) -> Result<(), JsValue> {
    JsFuture::from(Promise::new(&mut |done, failed| listen(&done, &failed))).await.map(drop)
}
