//! Asks `/api/history`. The browser reads the JSON, which is quicker than serde and costs no download.

use islewatch_core::history::{Aggregate, HistoryQuery, HistoryReply, Series};
use js_sys::{Array, JSON, Reflect};
use wasm_bindgen::prelude::*;

use super::Fault;
use crate::feed::connection;

pub(super) async fn ask(url: &str, query: &HistoryQuery) -> Result<HistoryReply, Fault> {
    let json = connection::fetch(&format!("{url}?{query}")).await;
    json.ok().and_then(|json| read(&json)).ok_or(Fault::Server)
}

fn read(json: &str) -> Option<HistoryReply> {
    let mut reply = HistoryReply::default();
    for series in list(field(&JSON::parse(json).ok()?, "series")?)?.iter() {
        let mut rows = Vec::new();
        for row in list(field(&series, "rows")?)?.iter() {
            let row = list(row)?;
            rows.push(Aggregate::from_row(
                &|column| Some(row.get(column as u32).as_f64()? as u64),
            )?);
        }
        let text = |name| field(&series, name)?.as_string();
        reply.series.push(Series { island: text("island")?, group: text("group")?, rows });
    }
    Some(reply)
}

fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

fn list(value: JsValue) -> Option<Array> {
    value.dyn_into().ok()
}
