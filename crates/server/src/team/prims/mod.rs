//! Registered prims, and asking them for their reports.

mod schedule;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use islewatch_core::Envelope;
use islewatch_core::wire::{self, Message};
use reqwest::{Client, StatusCode, redirect};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::schedule::Schedule;
use super::hosts::AllowedHosts;
use super::live::Live;
use super::registration::Registration;
use super::writer::{Queue, Write, WriteError};
use crate::budget::Budget;
use crate::limits;
use crate::{clock, input};

/// Every registered prim, and the means to ask them.
pub struct Prims {
    pub hosts: AllowedHosts,
    schedule: Mutex<Schedule>,
    registered: tokio::sync::Notify,
    client: Client,
    queue: Queue,
    live: Arc<Live>,
    budget: Budget,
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
        budget: Budget,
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
        Ok(Self { hosts, schedule, registered: Default::default(), client, queue, live, budget })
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
        let (mut body, mut lease) = (Vec::new(), None);
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
            ensure!(body.len() <= limits::PRIM_REPLY_BYTES);
            if body.len() > limits::SMALL_BYTES && lease.is_none() {
                lease = Some(self.budget.lease(limits::PRIM_REPLY_BYTES * limits::PARSED_GROWTH)?);
            }
        }
        let message =
            wire::read_feed(&input::text(&body), &self.live.layout).map_err(input::problem)?;
        ensure!(matches!(message, Message::Reports(_) | Message::Dump(_)), "no counts");
        let envelope = Envelope {
            sender: Some(prim.id.clone()),
            is_registered: true,
            place: prim.place.clone(),
            ..Envelope::at(asked)
        };
        self.queue.write(Write::Counts(Box::new((message, envelope)))).await?;
        Ok(Answer::Taken)
    }
}
