//! The one writer. It applies writes to a draft, commits them, and only then shows them.
//!
//! It knows no clock, so a test can take it through a month.

mod changes;
#[cfg(test)]
mod endurance;
mod queue;

use std::sync::Arc;

use anyhow::Result;
use islewatch_core::history::{Recorder, SAVE_EVERY};
use islewatch_core::wire::{Notify, Reading};
use islewatch_core::{Board, Collector, Layout, Moment, REPORT_LIFETIME, TooManyIslands};

pub use changes::Changes;
pub use queue::Queue;

use self::changes::Scope;
use super::database::Database;
use super::health::Stored;
use super::live::Live;
use super::prims::Registration;

pub enum Write {
    Reports(Vec<Notify>, Moment),
    /// With whatever tells the relay that sent it from the others.
    Dump(Reading, Moment, String),
    Register(Arc<Registration>),
    Forget(Arc<Registration>),
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    TooManyIslands(#[from] TooManyIslands),
    #[error("too many writes are waiting")]
    Busy,
    #[error("the server cannot store anything, and its disk may be full ({0})")]
    Storage(String),
}

pub struct Writer {
    database: Database,
    draft: Collector,
    live: Arc<Live>,
    recorder: Recorder,
    tidied: Moment,
}

impl Writer {
    pub fn new(database: Database, layout: Arc<Layout>, now: Moment) -> Result<Self> {
        let draft = database.collector(layout)?;
        // Files the reports under this layout's names. On a full disk, reads still go on.
        let refiled = database.atomically(|| database.replace_reports(&draft));
        let live = Arc::new(Live::new(draft.clone()));
        live.health.note(Stored::Reports, refiled).ok();
        let mut writer = Self { database, draft, live, recorder: Recorder::default(), tidied: now };
        writer.tidy(now);
        Ok(writer)
    }

    pub fn live(&self) -> Arc<Live> {
        Arc::clone(&self.live)
    }

    /// Takes writes in one commit, which is what makes thousands a second durable.
    pub fn take(&mut self, writes: &[Write]) -> Vec<Result<(), WriteError>> {
        let mut scope = Scope::default();
        let outcomes: Vec<_> = writes.iter().map(|write| self.apply(write, &mut scope)).collect();
        let stored = self.commit(scope, writes);
        outcomes.into_iter().map(|outcome| stored.clone().and(Ok(outcome?))).collect()
    }

    /// Records what the board shows. Call it every second.
    pub fn tick(&mut self, now: Moment) {
        if now < self.tidied || now >= self.tidied + SAVE_EVERY {
            self.tidy(now);
            self.save_history(now);
        } else {
            self.recorder.observe(now, &Board::of(&self.draft, now));
        }
    }

    /// What cannot be saved becomes a gap.
    pub fn save_history(&mut self, now: Moment) {
        self.recorder.observe(now, &Board::of(&self.draft, now));
        for batch in self.recorder.take() {
            let saved = self.database.atomically(|| self.database.save_history(&batch));
            self.live.health.note(Stored::History, saved).ok();
        }
    }

    fn apply<'a>(&mut self, write: &'a Write, scope: &mut Scope<'a>) -> Result<(), TooManyIslands> {
        match write {
            Write::Reports(reports, at) => reports.iter().try_for_each(|report| {
                scope.islands.push(&report.island);
                self.draft.notify(report, *at)
            }),
            Write::Dump(reading, at, relay) if !self.draft.has_dump_after(relay, *at) => {
                scope.everything = true;
                scope.dumps.push((relay, reading, *at));
                self.draft.take_dump(relay, &reading.dump, *at, REPORT_LIFETIME)
            }
            _ => Ok(()),
        }
    }

    fn tidy(&mut self, now: Moment) {
        self.tidied = now;
        self.draft.forget_others(now, &|_| false);
        self.draft.expire_the_future(now);
        self.commit(Scope { everything: true, ..Scope::default() }, &[]).ok();
    }

    fn commit(&mut self, scope: Scope, writes: &[Write]) -> Result<(), WriteError> {
        let changes = Changes::between(&self.live.read().collector, &self.draft, &scope);
        if changes.is_empty() && writes.is_empty() {
            return Ok(());
        }
        let stored = self.database.atomically(|| {
            changes.store(&self.database)?;
            writes.iter().try_for_each(|write| match write {
                Write::Register(prim) => self.database.put_prim(prim),
                Write::Forget(prim) => self.database.delete_prim(prim),
                Write::Reports(..) | Write::Dump(..) => Ok(()),
            })
        });
        let stored = self.live.health.note(Stored::Reports, stored);
        match stored {
            Ok(()) => self.live.show(changes, &self.draft),
            Err(_) => self.draft = self.live.read().collector.clone(),
        }
        stored.map_err(WriteError::Storage)
    }
}
