//! Posting to a running collector.

use std::time::Duration;

use anyhow::{Context, Result};
use islewatch_core::Moment;
use islewatch_core::history::second;
use reqwest::blocking::Client;
use reqwest::{StatusCode, redirect};
use url::Url;

/// Posts a text, counted at `date` or else just now, to the collector at `…/in/KEY`.
pub fn notify(to: &Url, date: Option<Moment>, body: String) -> Result<(StatusCode, String)> {
    let inbox = to.as_str().trim_end_matches('/').trim_end_matches("/notify");
    let date = date.map_or(String::new(), |date| format!("?at={}", second(date).max(0)));
    // The URL holds the key, and errors end up in logs and bounces.
    post(&format!("{inbox}/notify{date}"), body)
        .map_err(reqwest::Error::without_url)
        .context("cannot reach the collector")
}

fn post(url: &str, body: String) -> reqwest::Result<(StatusCode, String)> {
    let client = Client::builder().redirect(redirect::Policy::none()).no_proxy().build()?;
    let response = client.post(url).timeout(Duration::from_secs(30)).body(body).send()?;
    Ok((response.status(), response.text()?))
}
