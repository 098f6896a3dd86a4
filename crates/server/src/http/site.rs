//! The dashboard's files.

use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use rust_embed::Embed;

use super::Refusal;

/// The built page, with the compressed copies that `build.rs` makes.
#[derive(Embed)]
#[folder = "$ISLEWATCH_SERVED"]
#[allow_missing = true]
pub struct Site;

/// Each encoding and the file extension of its copies, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub async fn file(method: Method, uri: Uri, request: HeaderMap) -> Result<Response, Refusal> {
    let path = uri.path().trim_start_matches('/');
    let file = Site::get(path).filter(|_| matches!(method, Method::GET | Method::HEAD));
    let file = file.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "there is no such route"))?;

    let tag = format!("W/\"{}\"", BASE64_STANDARD.encode(file.metadata.sha256_hash()));
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype()),
        // Names stay the same from one release to the next.
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, &tag),
        (header::VARY, "accept-encoding"),
    ];
    if request.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let compressed =
        ENCODINGS.iter().filter(|(name, _)| accepts(&request, name)).find_map(|(name, ending)| {
            let encoding = [(header::CONTENT_ENCODING, HeaderValue::from_static(name))];
            Some((encoding, Site::get(&format!("{path}{ending}"))?.data))
        });
    Ok(match compressed {
        Some(body) => (headers, body).into_response(),
        None => (headers, file.data.clone()).into_response(),
    })
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let list = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
    list.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
