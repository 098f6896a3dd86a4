//! Every journal, wherever it is kept, and what is yet to be saved to it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use islewatch_app::history::{DEMO_ISLAND_DAYS, HistoryError, JournalId, JournalStore, Recording};
use islewatch_core::history::{Archive, ChunkKey, DAY, HistoryQuery, HistoryReply, PendingBatch};
use leptos::prelude::untrack;

use super::database::ChunkDatabase;
use super::page::{self, Page};

/// Each kind of store answers with core's code, so the views cannot tell them apart.
pub(super) struct Stores {
    page: Page,
    pub recording: RefCell<Recording>,
    pub demo: RefCell<Archive>,
    databases: RefCell<HashMap<String, Rc<ChunkDatabase>>>,
}

impl Stores {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            recording: RefCell::default(),
            demo: RefCell::default(),
            databases: RefCell::default(),
        }
    }

    /// Returns the keys of any damaged chunks.
    pub async fn save(
        &self,
        journal: &JournalId,
        batch: &PendingBatch,
    ) -> Result<Vec<ChunkKey>, HistoryError> {
        match journal {
            JournalId::Browser(name) => self.database(name).save(batch).await,
            JournalId::Demo => self.save_to_demo(batch),
            JournalId::Server(_) => Ok(Vec::new()),
        }
    }

    pub fn save_to_demo(&self, batch: &PendingBatch) -> Result<Vec<ChunkKey>, HistoryError> {
        let mut archive = self.demo.borrow_mut();
        archive.keep_islands_for(DEMO_ISLAND_DAYS * DAY);
        Ok(archive.save(batch)?)
    }

    /// Deletes all that this browser has of a journal. If it is followed, recording goes on.
    pub async fn delete(&self, journal: &JournalId) -> Result<(), HistoryError> {
        let JournalId::Browser(name) = journal else { return Ok(()) };
        self.recording.borrow_mut().discard(journal);
        self.database(name).delete().await
    }

    fn database(&self, name: &str) -> Rc<ChunkDatabase> {
        let mut databases = self.databases.borrow_mut();
        Rc::clone(databases.entry(name.into()).or_insert_with(|| Rc::new(ChunkDatabase::new(name))))
    }
}

impl JournalStore for Stores {
    async fn answer(
        &self,
        journal: &JournalId,
        query: &HistoryQuery,
    ) -> Result<HistoryReply, HistoryError> {
        let recent = || self.recording.borrow().recent(journal, &untrack(|| self.page.board()));
        match journal {
            JournalId::Browser(name) => self.database(name).answer(query, &recent()).await,
            JournalId::Demo => Ok(self.demo.borrow().answer(query, &recent())?),
            JournalId::Server(url) => {
                let json = page::fetch(&format!("{url}?{query}")).await;
                json.and_then(|json| serde_json::from_str(&json).ok()).ok_or(HistoryError::Server)
            }
        }
    }
}
