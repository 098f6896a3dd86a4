//! Posting to a running collector.

use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use reqwest::blocking::Client;
use reqwest::{StatusCode, header, redirect};
use serde::{Deserialize, Serialize};
use url::Url;

/// The query string of `/in/KEY/notify`.
#[derive(Default, Serialize, Deserialize)]
pub struct Provenance {
    /// When it was counted, in seconds since 1970, if that was not just now.
    pub at: Option<u32>,
    /// Whatever tells the relay that sent a dump from the others.
    pub relay: Option<String>,
}

pub struct Reply {
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
    pub text: String,
}

/// Posts a text to the collector at `…/in/KEY`.
pub fn notify(to: &Url, provenance: &Provenance, body: String) -> Result<Reply> {
    let inbox = to.as_str().trim_end_matches('/').trim_end_matches("/notify");
    // The URL holds the key, and errors end up in logs and bounces.
    post(&format!("{inbox}/notify"), provenance, body)
        .map_err(reqwest::Error::without_url)
        .context("cannot reach the collector")
}

fn post(url: &str, query: &Provenance, body: String) -> reqwest::Result<Reply> {
    let client = Client::builder().redirect(redirect::Policy::none()).no_proxy().build()?;
    let response =
        client.post(url).query(query).timeout(Duration::from_secs(30)).body(body).send()?;
    let seconds =
        response.headers().get(header::RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
    Ok(Reply {
        status: response.status(),
        retry_after: seconds.map(Duration::from_secs),
        text: response.text()?,
    })
}

impl Reply {
    pub fn refusal(&self) -> Error {
        anyhow!("the collector answered {}: {}", self.status, self.text.trim())
    }
}
