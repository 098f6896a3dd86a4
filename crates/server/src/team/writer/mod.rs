//! The one writer. It applies writes to a draft, commits them, and only then shows them.
//!
//! It knows no clock, so a test can take it through a month.

#[cfg(test)]
mod endurance;
mod queue;

use std::sync::Arc;

use anyhow::Result;
use islewatch_core::history::{Recent, Recorder, SAVE_EVERY};
use islewatch_core::wire::Message;
use islewatch_core::{Board, Collector, Envelope, Layout, Moment};

pub use queue::Queue;

use super::changes::Changes;
use super::database::Database;
use super::health::Stored;
use super::live::Live;
use super::registration::Registration;
use crate::clock::Time;

/// Something that has to be on disk before it is answered.
pub enum Write {
    Counts(Box<(Message, Envelope)>),
    Register(Arc<Registration>),
    Forget(Arc<Registration>),
}

/// Why a write was not stored, or not all of it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum WriteError {
    #[error("there is no room for another island: the limit is 50,000")]
    TooManyIslands,
    #[error("too many writes are waiting")]
    Busy,
    #[error("the server cannot store anything, and its disk may be full ({0})")]
    Storage(String),
}

/// The owner of the database's one writing connection.
pub struct Writer {
    database: Database,
    draft: Collector,
    live: Arc<Live>,
    recorder: Recorder,
    tidied: Time,
}

impl Writer {
    /// Unless the time since the last run is known, every stored report is stale.
    pub fn new(
        database: Database,
        layout: Arc<Layout>,
        time: Time,
        is_gap_known: bool,
    ) -> Result<Self> {
        let mut draft = database.collector(layout, time.now)?;
        if !is_gap_known {
            tracing::warn!("the clock has been set back, so stored reports count as out of date");
            draft.interrupt(time.now);
        }
        // Files the records under this layout's islands. On a full disk, reads still go on.
        let refiled = database.atomically(|| database.replace_records(&draft));
        let live = Arc::new(Live::new(draft.clone()));
        live.health.note(Stored::Reports, refiled).ok();
        let mut writer =
            Self { database, draft, live, recorder: Recorder::default(), tidied: time };
        writer.tidy(time);
        Ok(writer)
    }

    pub fn live(&self) -> Arc<Live> {
        Arc::clone(&self.live)
    }

    /// Takes writes in one commit, which is what makes thousands a second durable.
    pub fn take(&mut self, writes: &[Write], now: Moment) -> Vec<Result<(), WriteError>> {
        let apply = |write: &Write| match write {
            Write::Counts(counts) => self.draft.receive(&counts.0, &counts.1, now),
            Write::Register(_) | Write::Forget(_) => Ok(()),
        };
        let outcomes: Vec<_> = writes.iter().map(apply).collect();
        let stored = self.commit(writes);
        let outcome = |taken: Result<(), _>| {
            stored.clone().and(taken.map_err(|_| WriteError::TooManyIslands))
        };
        outcomes.into_iter().map(outcome).collect()
    }

    /// Records what the board shows. Call it every second.
    pub fn tick(&mut self, time: Time) {
        if time.set_back != self.tidied.set_back || time.now >= self.tidied.now + SAVE_EVERY {
            self.tidy(time);
        } else {
            self.record(time);
        }
    }

    /// Forgets what is old, and saves the time and history. What cannot be saved becomes a gap.
    pub fn tidy(&mut self, time: Time) {
        self.tidied = time;
        self.draft.forget_silent(time.now, &|_| false);
        self.commit(&[]).ok();
        self.record(time);
        let batches = self.recorder.take();
        let saved = self.database.atomically(|| self.database.put_clock(time)).and_then(|()| {
            let save = |batch| self.database.atomically(|| self.database.save_history(batch));
            batches.iter().try_for_each(save)
        });
        self.live.health.note(Stored::History, saved).ok();
    }

    pub fn recent_history(&self) -> Recent {
        self.recorder.recent()
    }

    fn record(&mut self, time: Time) {
        self.recorder.observe(time.wall(), &Board::of(&self.draft, time.now));
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), WriteError> {
        let shown = self.live.read();
        let changes = Changes::between(&shown, &mut self.draft);
        if changes.is_empty() && writes.is_empty() {
            return Ok(());
        }
        let stored = self.database.atomically(|| {
            changes.store(&shown, &self.draft, &self.database)?;
            writes.iter().try_for_each(|write| match write {
                Write::Register(prim) => self.database.put_prim(prim),
                Write::Forget(prim) => self.database.delete_prim(prim),
                Write::Counts(_) => Ok(()),
            })
        });
        drop(shown);
        let stored = self.live.health.note(Stored::Reports, stored);
        match stored {
            Ok(()) => self.live.show(&changes, &self.draft),
            Err(_) => self.draft = self.live.read().clone(),
        }
        stored.map_err(WriteError::Storage)
    }
}
