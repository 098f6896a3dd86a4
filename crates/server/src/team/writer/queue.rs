//! The writer's thread, and the way to it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{iter, thread};

use islewatch_core::Moment;
use islewatch_core::history::second;
use tokio::sync::oneshot;

use super::{Write, WriteError, Writer};
use crate::clock;
use crate::limits::WAITING_WRITES;

/// Hands work to the writer. Clones lead to the same one.
#[derive(Clone)]
pub struct Queue(SyncSender<Job>);

enum Job {
    Write(Write, oneshot::Sender<Result<(), WriteError>>),
    SaveHistory(oneshot::Sender<()>),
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

    /// Brings stored history up to this second, unless the writer is too busy.
    pub async fn save_history(&self) {
        let (done, saved) = oneshot::channel();
        if self.0.try_send(Job::SaveHistory(done)).is_ok() {
            saved.await.ok();
        }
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
    let (mut ticked, mut saved) = (Moment::default(), Moment::default());
    loop {
        let first = match jobs.recv_timeout(Duration::from_secs(1)) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let (mut writes, mut writers, mut savers) = (Vec::new(), Vec::new(), Vec::new());
        let mut stop = None;
        for job in first.into_iter().chain(jobs.try_iter()).take(WAITING_WRITES) {
            match job {
                Job::Write(write, done) => {
                    writes.push(write);
                    writers.push(done);
                }
                Job::SaveHistory(done) => savers.push(done),
                Job::Stop(done) => stop = Some(done),
            }
        }
        for (done, outcome) in iter::zip(writers, writer.take(&writes)) {
            // Its client may have gone.
            done.send(outcome).ok();
        }

        let now = clock::now();
        if let Some(done) = stop {
            writer.save_history(now);
            drop(writer);
            done.send(()).ok();
            return;
        }
        if second(now) != second(ticked) {
            ticked = now;
            writer.tick(now);
        }
        if !savers.is_empty() && second(now) != second(saved) {
            saved = now;
            writer.save_history(now);
        }
        for done in savers {
            done.send(()).ok();
        }
    }
}
