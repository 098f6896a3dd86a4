//! The writer's thread, and the way to it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{iter, thread};

use islewatch_core::Moment;
use islewatch_core::history::{Recent, second};
use tokio::sync::oneshot;

use super::{Write, WriteError, Writer};
use crate::clock;
use crate::limits::WAITING_WRITES;

/// Hands work to the writer. Clones lead to the same one.
#[derive(Clone)]
pub struct Queue(SyncSender<Job>);

enum Job {
    Write(Write, oneshot::Sender<Result<(), WriteError>>),
    RecentHistory(oneshot::Sender<Recent>),
    Stop(oneshot::Sender<()>),
}

impl Queue {
    pub fn start(writer: Writer) -> Self {
        let (sender, jobs) = mpsc::sync_channel(WAITING_WRITES);
        thread::spawn(move || {
            // A server that can no longer write must not look alive.
            if catch_unwind(AssertUnwindSafe(|| work(writer, &jobs))).is_err() {
                std::process::exit(1);
            }
        });
        Self(sender)
    }

    /// Returns once the write is on disk.
    pub async fn write(&self, write: Write) -> Result<(), WriteError> {
        let (done, outcome) = oneshot::channel();
        self.0.try_send(Job::Write(write, done)).map_err(|_| WriteError::Busy)?;
        outcome.await.unwrap_or(Err(WriteError::Busy))
    }

    /// The history that has been recorded up to this second and not yet saved.
    pub async fn recent_history(&self) -> Result<Recent, WriteError> {
        let (done, recent) = oneshot::channel();
        self.0.try_send(Job::RecentHistory(done)).map_err(|_| WriteError::Busy)?;
        recent.await.map_err(|_| WriteError::Busy)
    }

    /// Blocks until the waiting writes and history are stored, and the writer has closed the database.
    pub fn stop(self) {
        let (done, stopped) = oneshot::channel();
        if self.0.send(Job::Stop(done)).is_ok() {
            stopped.blocking_recv().ok();
        }
    }
}

fn work(mut writer: Writer, jobs: &Receiver<Job>) {
    let mut ticked = Moment::default();
    loop {
        let first = match jobs.recv_timeout(Duration::from_secs(1)) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let (mut writes, mut writers, mut readers) = (Vec::new(), Vec::new(), Vec::new());
        let mut stop = None;
        for job in first.into_iter().chain(jobs.try_iter()).take(WAITING_WRITES) {
            match job {
                Job::Write(write, done) => {
                    writes.push(write);
                    writers.push(done);
                }
                Job::RecentHistory(done) => readers.push(done),
                Job::Stop(done) => stop = Some(done),
            }
        }
        for (done, outcome) in iter::zip(writers, writer.take(&writes, clock::now())) {
            // Its client may have gone.
            done.send(outcome).ok();
        }

        let time = clock::read();
        if let Some(done) = stop {
            writer.tidy(time);
            drop(writer);
            done.send(()).ok();
            return;
        }
        if second(time.now) != second(ticked) {
            ticked = time.now;
            writer.tick(time);
        }
        for done in readers {
            done.send(writer.recent_history()).ok();
        }
    }
}
