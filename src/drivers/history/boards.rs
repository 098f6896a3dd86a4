//! The parts of the History view that list every island: the board as it was, and the sensors.

use std::sync::Arc;

use islewatch_app::history::{
    Calendar, HistoryAddress, HistoryError, JournalReader, LastObserved, PastBoard, Sheet,
    last_heard, sensor_counts, sensor_sheet,
};
use islewatch_app::model::{IslandsModel, TotalsModel};
use islewatch_core::history::{Span, YEAR, second};
use leptos::prelude::*;

use super::page::ZONES;
use super::view_model::HistoryModel;
use crate::platform::{spawn, watch};
use crate::runtime;

impl HistoryModel {
    /// Follows the board of the address's moment until the current owner is cleaned up.
    pub fn past_board(self) -> ReadSignal<Option<Arc<PastBoard>>> {
        let (page, (past, set_past)) = (self.driver.page, signal(None));
        on_cleanup(move || page.show_past(None));
        watch(move || {
            let Some((choice, moment)) = self.readable().zip(self.address().moment) else {
                page.show_past(None);
                return set_past.set(None);
            };
            spawn(async move {
                let reader = JournalReader { store: &*self.driver.stores(), choice: &choice };
                let (now, today) = (self.driver.observe(), untrack(|| page.board()));
                let loaded = PastBoard::load(&reader, moment, &today, now, ZONES).await;
                page.show_past(Some(moment));
                set_past.set(Some(Arc::new(loaded)));
            });
        });
        past
    }

    /// What to draw of a past board. The address says which of its pages.
    pub fn tiles_of(self, past: &PastBoard) -> (TotalsModel, IslandsModel) {
        self.driver.page.params.track();
        runtime::read(|app| past.models(app))
    }

    pub fn sensor_counts(self) -> String {
        sensor_counts(&self.driver.page.board())
    }

    /// Follows the silent and stale sensors until the current owner is cleaned up.
    pub fn sensors(self) -> Memo<(Sheet, Option<HistoryError>)> {
        let (driver, page) = (self.driver, self.driver.page);
        let observed = RwSignal::new(Ok(LastObserved::default()));
        let whole_board =
            Memo::new(move |_| driver.status.read().journals.choose(&HistoryAddress::default()));
        watch(move || {
            let Some(choice) = whole_board.get() else { return };
            spawn(async move {
                let reader = JournalReader { store: &*driver.stores(), choice: &choice };
                observed.set(LastObserved::load(&reader, driver.observe()).await);
            });
        });
        Memo::new(move |_| {
            let year = Span::before(second(untrack(|| page.now())), YEAR);
            let (calendar, observed) =
                (Calendar::new(year, ZONES, self.address().local_time), observed.read());
            let heard = |tile: &_| {
                runtime::read(|app| last_heard(app, tile))
                    .or_else(|| observed.as_ref().ok()?.of(tile))
            };
            (sensor_sheet(&page.board(), &heard, &calendar), observed.as_ref().err().copied())
        })
    }
}
