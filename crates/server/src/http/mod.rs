//! Every route. There is no request log, because the paths under `/in/` hold secrets.

mod events;
mod history;
mod inbox;
pub mod listener;
mod metrics;
mod page;
mod plain;
mod refusal;
mod site;

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{self, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use governor::{DefaultDirectRateLimiter as Rate, Quota};
use tokio::sync::{Mutex, Semaphore};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::cors::CorsLayer;

use self::metrics::Metrics;
use self::refusal::Refusal;
use crate::clock;
use crate::limits;
use crate::team::database::Database;
use crate::team::key::Key;
use crate::team::live::Live;
use crate::team::prims::Prims;
use crate::team::writer::Queue;

pub struct Parts {
    pub key: Key,
    pub live: Arc<Live>,
    pub queue: Queue,
    pub prims: Arc<Prims>,
    /// A connection for reading history, which never holds up the writer.
    pub archive: Database,
    pub layout_csv: String,
    pub has_own_layout: bool,
    pub registrations_per_second: NonZeroU32,
}

struct Server {
    key: Key,
    live: Arc<Live>,
    queue: Queue,
    prims: Arc<Prims>,
    archive: Arc<Mutex<Database>>,
    layout_csv: String,
    has_own_layout: bool,
    posts: Rate,
    registrations: Rate,
    streams: Arc<Semaphore>,
    history_queries: Semaphore,
    metrics: Metrics,
}

type Shared = State<Arc<Server>>;

pub fn all(parts: Parts) -> Router {
    let server = Arc::new(Server {
        key: parts.key,
        live: parts.live,
        queue: parts.queue,
        prims: parts.prims,
        archive: Arc::new(parts.archive.into()),
        layout_csv: parts.layout_csv,
        has_own_layout: parts.has_own_layout,
        posts: Rate::direct(Quota::per_second(limits::POSTS_PER_SECOND)),
        registrations: Rate::direct(Quota::per_second(parts.registrations_per_second)),
        streams: Arc::new(Semaphore::new(limits::STREAMS)),
        history_queries: Semaphore::new(limits::WAITING_HISTORY_QUERIES),
        metrics: Metrics::default(),
    });
    let reads = Router::new()
        .route("/", get(page::index))
        .route("/index.html", get(page::index))
        .route("/dump", get(dump))
        .route("/events", get(events::stream))
        .route("/api/snapshot", get(snapshot))
        .route("/api/history", get(history::answer))
        .route("/layout.csv", get(layout))
        .route("/plain", get(plain::page))
        .route("/plain.txt", get(plain::hover_text))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics::scrape))
        .fallback(site::file)
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)))
        .layer(CorsLayer::permissive().allow_methods([Method::GET]));
    Router::new()
        .route("/in/{key}/notify", post(inbox::notify))
        .route("/in/{key}/register", post(inbox::register))
        .merge(reads)
        .method_not_allowed_fallback(wrong_method)
        .layer(map_response(default_headers))
        .layer(from_fn_with_state(Arc::clone(&server), metrics::count))
        .with_state(server)
}

async fn dump(State(server): Shared) -> String {
    let dump = server.live.read().collector.dump(clock::now());
    dump.to_string()
}

async fn snapshot(State(server): Shared) -> impl IntoResponse {
    Json(server.live.snapshot())
}

async fn layout(State(server): Shared) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], server.layout_csv.clone())
}

async fn health(State(server): Shared) -> Result<&'static str, Refusal> {
    server.live.health.fault().map_or(Ok("OK\n"), |fault| {
        let why = format!("cannot write to the database: {fault}");
        Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, why))
    })
}

async fn wrong_method() -> Refusal {
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "use POST under /in/, and GET elsewhere")
}

async fn default_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Counts from a cache would be old numbers shown as live.
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
