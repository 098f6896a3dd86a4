//! Every route. There is no request log, because the paths under `/in/` hold secrets.

mod background;
mod bodies;
mod events;
mod fanout;
mod history;
mod inbox;
pub mod listener;
mod metrics;
mod page;
mod plain;
mod policy;
mod refusal;
mod site;

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use governor::{DefaultDirectRateLimiter as RateLimiter, Quota};
use tokio::sync::{Mutex, Semaphore};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::cors::CorsLayer;
use url::Url;

pub use self::background::Background;
use self::bodies::Bodies;
use self::fanout::Fanout;
use self::metrics::Metrics;
use self::refusal::Refusal;
use crate::budget::Budget;
use crate::clock;
use crate::limits;
use crate::team::database::Database;
use crate::team::key::Key;
use crate::team::live::Live;
use crate::team::prims::Prims;
use crate::team::writer::Queue;

/// What the routes are built from.
pub struct Parts {
    pub key: Key,
    pub live: Arc<Live>,
    pub queue: Queue,
    pub prims: Arc<Prims>,
    /// A connection for reading history, which never holds up the writer.
    pub archive: Database,
    pub layout_csv: String,
    pub public_url: Option<Url>,
    pub registrations_per_second: NonZeroU32,
    pub budget: Budget,
    pub background: Background,
}

/// The state that every route shares.
struct Server {
    key: Key,
    live: Arc<Live>,
    queue: Queue,
    prims: Arc<Prims>,
    archive: Arc<Mutex<Database>>,
    layout_csv: String,
    /// The address at which others reach this server, if the operator gave it.
    public_url: Option<Url>,
    posts: RateLimiter,
    registrations: RateLimiter,
    history_queries: Semaphore,
    budget: Budget,
    background: Background,
    bodies: Bodies,
    fanout: Arc<Fanout>,
    metrics: Metrics,
}

type Shared = State<Arc<Server>>;

/// Builds the router. Call it inside the runtime that will serve it.
pub fn routes(parts: Parts) -> Router {
    let server = Arc::new(Server {
        fanout: Fanout::start(&parts.live, &parts.budget, &parts.background),
        bodies: Bodies::new(parts.budget.clone()),
        key: parts.key,
        live: parts.live,
        queue: parts.queue,
        prims: parts.prims,
        archive: Arc::new(parts.archive.into()),
        layout_csv: parts.layout_csv,
        public_url: parts.public_url,
        posts: RateLimiter::direct(Quota::per_second(limits::POSTS_PER_SECOND)),
        registrations: RateLimiter::direct(Quota::per_second(parts.registrations_per_second)),
        history_queries: Semaphore::new(limits::WAITING_HISTORY_QUERIES),
        budget: parts.budget,
        background: parts.background,
        metrics: Metrics::default(),
    });
    // Pages on other origins judge a reply's age, and when to come back, by these.
    let exposed = [header::DATE, header::LAST_MODIFIED, header::RETRY_AFTER];
    let reads = Router::new()
        .route("/", get(page::with_board))
        .route("/index.html", get(page::without_board))
        .route("/dump", get(dump))
        .route("/api/snapshot", get(snapshot))
        .route("/api/history", get(history::answer))
        .route("/layout.csv", get(layout))
        .route("/plain", get(plain::page))
        .route("/plain.txt", get(plain::hover_text))
        .route("/metrics", get(metrics::scrape))
        .fallback(site::file)
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)))
        .layer(from_fn_with_state(Arc::clone(&server), whole_reply))
        .route("/events", get(events::stream))
        .route("/healthz", get(health))
        .layer(CorsLayer::permissive().allow_methods([Method::GET]).expose_headers(exposed));
    Router::new()
        .route("/in/{key}", post(inbox::notify))
        .route("/in/{key}/", post(inbox::notify))
        .route("/in/{key}/notify", post(inbox::notify))
        .route("/in/{key}/register", post(inbox::register))
        .merge(reads)
        .method_not_allowed_fallback(wrong_method)
        .layer(map_response(default_headers))
        .layer(from_fn_with_state(Arc::clone(&server), metrics::count))
        .with_state(server)
}

/// Writes and compresses a reply in the background, and charges for it until it has been sent.
///
/// A slow reader then holds only those bytes, and no compressor.
async fn whole_reply(
    State(server): Shared,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let budget = server.budget.clone();
    let reply = async move {
        let (head, body) = next.run(request).await.into_parts();
        let bytes = to_bytes(body, usize::MAX)
            .await
            .map_err(|error| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error))?;
        Ok(Response::from_parts(head, budget.charge(bytes)?.into()))
    };
    server.background.run(reply).await
}

async fn dump(State(server): Shared) -> String {
    let dump = server.live.read().dump(clock::now());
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
