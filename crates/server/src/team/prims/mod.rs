//! Registered prims, and asking them for their reports.

mod schedule;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use islewatch_core::wire::{self, Header, Message, Notify};
use reqwest::{Client, StatusCode, redirect};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::schedule::Schedule;
use super::hosts::AllowedHosts;
use super::live::Live;
use super::writer::{Queue, Write, WriteError};
use crate::limits;
use crate::{clock, input};

/// Has no `Debug`: the URL is a secret.
pub struct Registration {
    /// The object's key or, if it sent none, its URL.
    pub id: String,
    pub url: String,
    pub place: Header,
}

pub struct Prims {
    pub hosts: AllowedHosts,
    schedule: Mutex<Schedule>,
    registered: tokio::sync::Notify,
    client: Client,
    queue: Queue,
    live: Arc<Live>,
}

enum Answer {
    Taken,
    Gone,
}

impl Prims {
    pub fn new(
        stored: Vec<Registration>,
        hosts: AllowedHosts,
        queue: Queue,
        live: Arc<Live>,
    ) -> Result<Self> {
        // A host that is no longer allowed keeps its URLs, but is not called.
        let allowed = stored.into_iter().filter(|prim| hosts.check(&prim.url).is_ok());
        let schedule = Mutex::new(Schedule::new(allowed, clock::now()));
        let client = Client::builder()
            .redirect(redirect::Policy::none())
            .no_proxy()
            .timeout(limits::REQUEST_TIME)
            .pool_max_idle_per_host(0)
            .build()?;
        Ok(Self { hosts, schedule, registered: Default::default(), client, queue, live })
    }

    pub fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap()
    }

    pub async fn register(&self, prim: Registration) -> Result<(), WriteError> {
        let prim = Arc::new(prim);
        self.queue.write(Write::Register(Arc::clone(&prim))).await?;
        self.schedule().add(prim);
        self.registered.notify_one();
        Ok(())
    }

    pub async fn ask_forever(self: Arc<Self>) {
        let places = Arc::new(Semaphore::new(limits::PRIMS_ASKED_AT_ONCE));
        while let Ok(place) = Arc::clone(&places).acquire_owned().await {
            let Some(prim) = self.schedule().next_due(clock::now()) else {
                timeout(Duration::from_secs(1), self.registered.notified()).await.ok();
                continue;
            };
            let prims = Arc::clone(&self);
            tokio::spawn(async move {
                // The errors name the URL, so they are counted and not logged.
                match prims.ask(&prim).await {
                    Ok(Answer::Taken) => prims.schedule().answered(&prim, clock::now()),
                    Ok(Answer::Gone) => prims.schedule().remove(&prim),
                    Err(_) => prims.schedule().failed(&prim, clock::now(), fastrand::f64()),
                }
                drop(place);
            });
        }
    }

    async fn ask(&self, prim: &Arc<Registration>) -> Result<Answer> {
        // Dating the answer from the question lets a report posted meanwhile stand.
        let asked = clock::now();
        let mut response = self.client.get(&prim.url).send().await?;
        match response.status() {
            StatusCode::OK => {}
            StatusCode::NOT_FOUND => {
                self.queue.write(Write::Forget(Arc::clone(prim))).await?;
                return Ok(Answer::Gone);
            }
            status => bail!(status),
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
            ensure!(body.len() <= limits::PRIM_REPLY_BYTES);
        }
        let write = match wire::read(&input::text(&body), &self.live.layout)? {
            Message::Reports(reports) => Write::Reports(placed(reports, &prim.place), asked),
            Message::Dump(reading) => Write::Dump(reading, asked, prim.id.clone()),
            Message::Query(_) | Message::Snapshot(_) => bail!("neither a report nor a dump"),
        };
        self.queue.write(write).await?;
        Ok(Answer::Taken)
    }
}

/// A lone report that does not say where it was counted was counted where its prim stands.
pub fn placed(mut reports: Vec<Notify>, prim: &Header) -> Vec<Notify> {
    if let [only] = &mut reports[..]
        && only.header.region.is_none()
    {
        only.header = prim.clone();
    }
    reports
}
