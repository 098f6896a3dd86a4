//! `/api/history`.

use axum::Json;
use axum::extract::{RawQuery, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use islewatch_core::history::HistoryQuery;
use tokio::task::spawn_blocking;

use super::{Refusal, Shared};
use crate::clock;

/// Answers one query at a time, away from the threads that serve the live counts.
pub async fn answer(State(server): Shared, RawQuery(query): RawQuery) -> Result<Response, Refusal> {
    let query = HistoryQuery::parse(&query.unwrap_or_default(), clock::read().wall());
    let query = query.map_err(Refusal::bad_request)?;
    let place = server.history_queries.try_acquire();
    let _place = place.map_err(|_| Refusal::later("too many history queries are waiting"))?;

    let recent = server.queue.recent_history().await?;
    let archive = server.archive.clone().lock_owned().await;
    let reply =
        spawn_blocking(move || archive.answer(&query, &recent).map(|it| Json(it).into_response()));
    reply.await.unwrap_or_else(|panic| Err(panic.into())).map_err(|error| {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, format!("cannot read history: {error}"))
    })
}
