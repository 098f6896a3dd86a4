use std::cell::{Cell, RefCell};
use std::rc::Rc;

use islewatch_core::history::{HistoryQuery, HistoryReply, Recorder};
use islewatch_core::{Board, Moment};

use super::database::Database;
use super::store::{Fault, Store};

/// One source's history.
pub struct Journal {
    /// The source's address, or those of several joined by spaces.
    pub source: String,
    pub store: Store,
    /// Why the last save failed. The next one tries again.
    pub fault: Cell<Option<Fault>>,
    recorder: RefCell<Recorder>,
}

impl Journal {
    pub(super) fn new(source: String, store: Store, recorder: Recorder) -> Rc<Self> {
        let recorder = recorder.into();
        Rc::new(Self { source, store, fault: Cell::default(), recorder })
    }

    pub(super) fn in_browser(shelf: &str, source: String) -> Rc<Self> {
        let database = Database::new(&[shelf, &source].concat());
        Self::new(source, Store::Browser(database), Recorder::default())
    }

    pub(super) fn observe(&self, now: Moment, board: &Board) {
        if !matches!(self.store, Store::Server(_)) {
            self.recorder.borrow_mut().observe(now, board);
        }
    }

    pub async fn answer(&self, query: &HistoryQuery) -> Result<HistoryReply, Fault> {
        let recent = self.recorder.borrow().recent();
        self.store.answer(query, &recent).await
    }

    pub(super) async fn save(&self) {
        self.add(&self.recorder).await;
    }

    /// Deletes all that this browser has stored of the source. Recording goes on.
    pub async fn clear(&self) {
        let Store::Browser(chunks) = &self.store else { return };
        self.recorder.borrow_mut().take();
        self.fault.set(chunks.clear().await.err());
    }

    /// Saves what a recorder has seen, at whatever time that was. What cannot be saved is dropped.
    pub async fn add(&self, recorder: &RefCell<Recorder>) {
        let batches = recorder.borrow_mut().take();
        for batch in batches {
            self.fault.set(self.store.save(&batch).await.err());
        }
    }
}
