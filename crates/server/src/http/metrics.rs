//! Figures for Prometheus.

use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use islewatch_core::{Tile, Totals};
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::ConstGauge};
use prometheus_client::registry::Registry;

use super::Shared;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// The figures that are counted as requests pass. The rest are read at each scrape.
#[derive(Default)]
pub struct Metrics {
    requests: Family<RequestLabels, Counter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    /// The pattern, never the path, which may hold the key.
    route: String,
    status: u16,
}

pub async fn count(State(server): Shared, request: Request, next: Next) -> Response {
    let route = request.extensions().get().map_or("other", MatchedPath::as_str).to_owned();
    let response = next.run(request).await;
    let status = response.status().as_u16();
    server.metrics.requests.get_or_create(&RequestLabels { route, status }).inc();
    response
}

pub async fn scrape(State(server): Shared) -> impl IntoResponse {
    let (stale, fresh): (Vec<Tile>, _) =
        server.live.board().tiles.into_iter().partition(|tile| tile.is_stale());
    let totals = Totals::of(&fresh);
    let prims = server.prims.schedule();
    let gauges = [
        ("residents", "Residents on islands with a fresh report", totals.residents as usize),
        ("mentors", "Mentors on islands with a fresh report", totals.mentors as usize),
        ("residents_without_mentor", "Residents with no mentor", totals.without_mentor as usize),
        ("islands_reporting", "Islands with a fresh report", totals.reporting as usize),
        ("islands_stale", "Islands whose report is out of date", stale.len()),
        ("streams", "Open event streams", server.fanout.streams()),
        ("memory_used_bytes", "The part of --memory that is in use", server.budget.used()),
        ("prims", "Registered prims", prims.count()),
        ("prims_failing", "Registered prims that gave no report when last asked", prims.failing()),
        (
            "storage_up",
            "1 unless the last write failed",
            server.live.health.fault().is_none().into(),
        ),
    ];
    drop(prims);

    let mut registry = Registry::with_prefix("islewatch");
    for (name, help, value) in gauges {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    registry.register("requests", "Requests answered", server.metrics.requests.clone());
    let mut body = String::new();
    text::encode(&mut body, &registry).expect("a string takes any text");
    ([(header::CONTENT_TYPE, OPEN_METRICS)], body)
}
