//! The dashboard's page, pointed at this server.

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::html;
use sha2::{Digest, Sha256};

use super::site::Site;
use super::{Refusal, Shared};
use crate::input;

pub async fn index(State(server): Shared) -> Result<impl IntoResponse, Refusal> {
    let file = Site::get("index.html").ok_or_else(|| {
        let why = "this debug build reads the dashboard from target/site: run `cargo xtask site`";
        Refusal::new(StatusCode::NOT_FOUND, why)
    })?;
    // Relative addresses work under any sub-path.
    let settings = html! {
        meta name="islewatch-source" content="events";
        meta name="islewatch-history" content="api/history";
        @if server.has_own_layout { meta name="islewatch-layout" content="layout.csv"; }
    };
    let mut page = input::text(&file.data);
    // A minifier drops `<head>`, but must keep the title. Without the settings, the page would show the demo.
    let head = page.find("<title>").ok_or_else(|| {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "the dashboard's page has no title")
    })?;
    page.insert_str(head, &settings.into_string());
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy(&page)),
        (header::CACHE_CONTROL, "no-cache".into()),
    ];
    Ok((headers, Html(page)))
}

/// Only the page's own code runs. It may read any feed, and anyone may frame it.
fn policy(page: &str) -> String {
    let (scripts, styles) = (hashes(page, "script"), hashes(page, "style"));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         img-src 'self' data: blob:; connect-src * ws: wss:; manifest-src 'self'; \
         base-uri 'none'; form-action 'self'"
    )
}

/// The hash of each inline `element`, as CSP sources.
fn hashes(page: &str, element: &str) -> String {
    let (open, close) = (format!("<{element}"), format!("</{element}>"));
    let contents = page.split_inclusive(&close).filter_map(|part| {
        Some(part.strip_suffix(&close)?.split_once(&open)?.1.split_once('>')?.1)
    });
    // A browser hashes the text as parsed, which has no carriage returns.
    let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text.replace("\r\n", "\n")));
    contents.map(|text| format!(" 'sha256-{}'", hash(text))).collect()
}
