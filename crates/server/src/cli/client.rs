//! Posting to a running collector.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use reqwest::blocking::Client;
use reqwest::{StatusCode, header, redirect};
use url::Url;

use crate::provenance::Provenance;
use crate::team::key::{self, Key};

/// Where a collector takes reports. It has no `Debug`, because its address holds the key.
pub struct Inbox {
    url: Url,
    key: Key,
}

/// What the collector answered.
pub struct Reply {
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
    pub text: String,
}

impl Inbox {
    /// Reads `--to`. Unless it ends in `/in/KEY`, the key comes from `key_file` or the environment.
    pub fn new(address: &str, key_file: Option<&Path>) -> Result<Self> {
        let url = Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.context("--to: expected an address like http://127.0.0.1:8008")?;
        let segments: Vec<&str> = url.path().split('/').filter(|it| !it.is_empty()).collect();
        let (server, key) = match &segments[..] {
            [server @ .., "in", key, "notify"] | [server @ .., "in", key] => {
                (server, Key::parse(key).context("--to")?)
            }
            [server @ .., "in"] | server => (server, separate_key(key_file)?),
        };
        let path = [server, &["in", key.reveal(), "notify"]].concat().join("/");
        url.set_path(&path);
        Ok(Self { url, key })
    }

    pub fn notify(&self, provenance: &Provenance, body: String) -> Result<Reply> {
        self.post(provenance, body)
            .map_err(reqwest::Error::without_url)
            .context("cannot reach the collector")
    }

    fn post(&self, query: &Provenance, body: String) -> reqwest::Result<Reply> {
        let client = Client::builder().redirect(redirect::Policy::none()).no_proxy().build()?;
        let request = client.post(self.url.clone()).query(query).body(body);
        let response = request.timeout(Duration::from_secs(30)).send()?;
        let retry_after = response.headers().get(header::RETRY_AFTER);
        let seconds = retry_after.and_then(|it| it.to_str().ok()?.parse().ok());
        let status = response.status();
        let mut text = response.text()?;
        if !status.is_success() {
            // Another server's error page may quote the address.
            text = self.key.hide_in(text);
        }
        Ok(Reply { status, retry_after: seconds.map(Duration::from_secs), text })
    }
}

fn separate_key(file: Option<&Path>) -> Result<Key> {
    match file {
        Some(file) => Key::read(file).context("--key-file"),
        None => Key::from_environment()?
            .with_context(|| format!("no key: set {}, or end --to with /in/KEY", key::VARIABLE)),
    }
}

impl Reply {
    pub fn refusal(&self) -> Error {
        anyhow!("the collector answered {}: {}", self.status, self.text.trim())
    }
}
