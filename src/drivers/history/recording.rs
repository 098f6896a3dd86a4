//! Follows the board, and saves its journals.

use std::rc::Rc;
use std::sync::Arc;

use islewatch_app::history::{
    Boards, HistoryError, HistoryNotice, HistorySource, JournalId, JournalList, Recording,
};
use islewatch_core::history::second;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::database::stored_journals;
use super::page::Page;
use super::persistence::Persistence;
use super::stores::Stores;
use crate::platform::{clock, listen, watch};

/// History's state, which lasts as long as the page.
#[derive(Clone, Copy)]
pub(super) struct Driver {
    pub page: Page,
    stores: StoredValue<Rc<Stores>, LocalStorage>,
    source: StoredValue<HistorySource>,
    /// It changes after each save, so that whoever reads it looks at the journals again.
    pub status: RwSignal<Status>,
    pub persistence: RwSignal<Persistence>,
}

/// What there is to read, and how saving has gone.
#[derive(Clone, Default)]
pub(super) struct Status {
    pub journals: JournalList,
    has_listed_journals: bool,
    pub awaits_demo_past: bool,
    /// Why the last save failed. The next one tries again.
    pub error: Option<HistoryError>,
    /// Whether a save has come across damage since the source was chosen.
    pub found_damage: bool,
}

/// Records whatever the board shows, from now on.
pub fn record() {
    Driver::current();
}

impl Status {
    pub fn is_loading(&self) -> bool {
        !self.has_listed_journals || self.awaits_demo_past
    }

    pub fn notices(&self) -> impl Iterator<Item = HistoryNotice> {
        let damaged = self.found_damage.then_some(HistoryNotice::Damaged);
        self.error.map(HistoryNotice::Failed).into_iter().chain(damaged)
    }
}

impl Driver {
    /// The page's driver, which starts when it is first asked for.
    pub fn current() -> Self {
        use_context().unwrap_or_else(|| expect_context::<Owner>().with(|| untrack(Self::start)))
    }

    fn start() -> Self {
        let page = Page::follow();
        let driver = Self {
            page,
            stores: StoredValue::new_local(Rc::new(Stores::new(page))),
            source: StoredValue::default(),
            status: RwSignal::default(),
            persistence: RwSignal::default(),
        };
        provide_context(driver);
        driver.follow(page.source.get());

        let mut observed = Arc::default();
        watch(move || {
            let (source, board, _) = (page.source.get(), page.board(), page.now());
            let has_changed = !Arc::ptr_eq(&board, &observed);
            observed = board;
            if *driver.source.read_value() == source {
                untrack(|| driver.tick(has_changed));
            } else {
                driver.follow(source);
            }
        });
        listen(&document(), "visibilitychange", move |_| {
            driver.observe();
            driver.save();
        });
        driver
    }

    pub fn stores(self) -> Rc<Stores> {
        self.stores.get_value()
    }

    /// Takes in the board as it is at this moment, and returns the second.
    pub fn observe(self) -> i64 {
        untrack(|| {
            let now = self.page.now();
            if *self.source.read_value() == *self.page.source.read() {
                self.with_recording(|recording, boards| recording.observe(now, boards));
            }
            second(now)
        })
    }

    /// Saves what is left of the last source, and starts afresh with this one.
    pub fn follow(self, source: HistorySource) {
        let stores = self.stores();
        let mut last = stores.recording.replace(Recording::new(&source));
        last.discard(&JournalId::Demo);
        stores.demo.take();
        self.status.set(Status {
            journals: JournalList { followed: source.journals(), stored: Vec::new() },
            awaits_demo_past: source == HistorySource::Demo,
            ..Status::default()
        });
        self.source.set_value(source);
        spawn_local(async move {
            for (journal, batch) in last.take() {
                // Nothing of that source is on show any more, beside which a failure could be told.
                _ = stores.save(&journal, &batch).await;
            }
            self.list_journals().await;
        });
    }

    pub async fn list_journals(self) {
        let stored = stored_journals().await;
        self.status
            .update(|status| (status.journals.stored, status.has_listed_journals) = (stored, true));
    }

    fn tick(self, has_changed: bool) {
        let now = self.page.now();
        if self.with_recording(|recording, boards| {
            recording.tick(now, clock::now(), has_changed, boards)
        }) {
            self.save();
        }
    }

    /// What cannot be saved becomes a gap.
    fn save(self) {
        let stores = self.stores();
        let batches = stores.recording.borrow_mut().take();
        if batches.iter().any(|(journal, _)| matches!(journal, JournalId::Browser(_))) {
            Persistence::ask_quietly(self.persistence);
        }
        spawn_local(async move {
            let (mut error, mut found_damage) = (None, false);
            for (journal, batch) in &batches {
                match stores.save(journal, batch).await {
                    Ok(damaged) => found_damage |= !damaged.is_empty(),
                    Err(failure) => error = Some(failure),
                }
            }
            if found_damage {
                leptos::logging::warn!("{}", HistoryNotice::Damaged.words());
            }
            self.status.update(|status| {
                status.found_damage |= found_damage;
                if !batches.is_empty() {
                    status.error = error;
                }
            });
        });
    }

    fn with_recording<T>(self, work: impl FnOnce(&mut Recording, &Boards) -> T) -> T {
        let boards =
            Boards { whole: &self.page.board(), of_feed: &|feed| self.page.board_of_feed(feed) };
        work(&mut self.stores().recording.borrow_mut(), &boards)
    }
}
