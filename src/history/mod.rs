//! Records what the board shows, and fetches it back. The arithmetic is core's.

mod database;
mod journal;
mod recording;
mod store;

use std::rc::Rc;

use islewatch_core::Moment;
pub use journal::Journal;
use leptos::prelude::*;
pub use recording::{record_demo, run};
pub use store::{Fault, Store};

use crate::state::State;

/// The journals of the present input.
#[derive(Clone, Copy)]
pub struct History {
    /// The whole board's first. Several sources then have one each. A pasted text has none.
    journals: StoredValue<Vec<Rc<Journal>>, LocalStorage>,
    /// Counts saves, and changes of journal.
    revision: RwSignal<usize>,
}

/// The present on the recorder's clock, which is the server's where that records.
pub fn now(state: State) -> Moment {
    let (now, journals) = (state.now.get_untracked(), state.history.journals.get_value());
    let on_server = journals.first().is_some_and(|it| matches!(it.store, Store::Server(_)));
    state
        .feed
        .read_untracked()
        .sources()
        .first()
        .filter(|_| on_server)
        .map_or(now, |it| it.own_time(now))
}

impl Default for History {
    fn default() -> Self {
        Self { journals: StoredValue::new_local(Vec::new()), revision: RwSignal::new(0) }
    }
}

impl History {
    /// Whoever reads them reactively runs again when there is more to see.
    pub fn journals(self) -> Vec<Rc<Journal>> {
        self.revision.track();
        self.journals.try_get_value().unwrap_or_default()
    }

    /// Saves all that has been recorded so far.
    pub fn save(self) {
        self.save_journals(self.journals.get_value());
    }

    /// The task outlives its owner, so that a page that stops loses nothing.
    fn save_journals(self, journals: Vec<Rc<Journal>>) {
        leptos::task::spawn_local(async move {
            for journal in journals {
                journal.save().await;
            }
            self.changed();
        });
    }

    pub fn changed(self) {
        self.revision.try_update(|revision| *revision += 1);
    }
}
