//! Loads what the History view draws, and carries out its commands. Reading any of it is reactive.

use std::sync::Arc;

use islewatch_app::history::{
    HistoryAddress, HistoryCommand, HistoryError, HistoryNotice, HistoryReport, JournalChoice,
    JournalReader, SelectOption, Sheet, subject_options,
};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::page::ZONES;
use super::persistence::Persistence;
use super::recording::Driver;
use crate::platform::{self, spawn, watch};

/// The History view's data, for as long as the view is open.
#[derive(Clone, Copy)]
pub struct HistoryModel {
    pub(super) driver: Driver,
    /// `None` for a board that has no history.
    pub choice: Memo<Option<JournalChoice>>,
    /// The same without the slider's moment, on which no report depends.
    question: Memo<Option<JournalChoice>>,
    answer: RwSignal<Option<Answer>>,
    /// Nothing is read meanwhile, because opening a database makes it anew.
    is_deleting: RwSignal<bool>,
}

/// The last report that was loaded.
struct Answer {
    question: JournalChoice,
    report: Result<Arc<HistoryReport>, HistoryError>,
}

impl HistoryModel {
    pub fn open() -> Self {
        let driver = Driver::current();
        let choice =
            Memo::new(move |_| driver.status.read().journals.choose(&driver.page.address()));
        let question = Memo::new(move |_| {
            let mut question = choice.get()?;
            question.address.moment = None;
            Some(question)
        });
        let model = Self {
            driver,
            choice,
            question,
            answer: RwSignal::new(None),
            is_deleting: RwSignal::new(false),
        };
        watch(move || {
            if driver.status.read().is_loading() {
                model.answer.set(None);
            } else if let Some(question) = model.readable() {
                spawn(model.load_report(question));
            }
        });
        // Left in the address, the island would open its panel on the way back to the board.
        watch(move || {
            if driver.page.names_a_panel() {
                driver.page.go_to(&driver.page.address(), false);
            }
        });
        model
    }

    /// The report on show. While another is loading, it is the one before.
    pub fn report(self) -> Option<Arc<HistoryReport>> {
        self.answer.read().as_ref()?.report.clone().ok()
    }

    /// Whether there is nothing to show yet.
    pub fn is_loading(self) -> bool {
        self.answer.read().is_none()
    }

    /// Whether what is on show is not yet what the address asks for.
    pub fn is_busy(self) -> bool {
        self.answer.read().as_ref().map(|answer| &answer.question) != self.question.read().as_ref()
    }

    pub fn notices(self) -> Vec<HistoryNotice> {
        let mut notices = match self.answer.read().as_ref().map(|answer| &answer.report) {
            Some(Ok(report)) => report.notices(&self.driver.page.board()),
            Some(Err(error)) => vec![HistoryNotice::Failed(*error)],
            None => Vec::new(),
        };
        for notice in self.driver.status.read().notices() {
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        }
        notices
    }

    pub fn address(self) -> HistoryAddress {
        self.choice.get().map(|choice| choice.address).unwrap_or_default()
    }

    pub fn journal_options(self) -> Vec<SelectOption> {
        let options =
            |choice: &JournalChoice| self.driver.status.read().journals.options(&choice.journal);
        self.question.read().as_ref().map(options).unwrap_or_default()
    }

    pub fn subject_options(self) -> Vec<SelectOption> {
        let options = |choice: &JournalChoice| {
            subject_options(&self.driver.page.board(), &choice.address.subject)
        };
        self.question.read().as_ref().map(options).unwrap_or_default()
    }

    pub fn persistence(self) -> Persistence {
        self.driver.persistence.get()
    }

    pub fn send(self, command: HistoryCommand) {
        untrack(|| {
            let is_a_step = command.is_a_step();
            let address = command.apply(&self.address(), self.report().as_deref());
            self.driver.page.go_to(&address, is_a_step);
        });
    }

    pub fn download(self, sheet: Sheet) {
        let is_simulated = self.choice.get_untracked().is_some_and(|choice| choice.is_simulated());
        let file = sheet.into_csv(is_simulated);
        platform::download(&file.name, &file.text);
    }

    pub fn ask_for_persistence(self) {
        Persistence::ask(self.driver.persistence);
    }

    /// Deletes the history on show from this browser.
    pub fn delete(self) {
        let (driver, Some(choice)) = (self.driver, self.choice.get_untracked()) else { return };
        self.is_deleting.set(true);
        if !choice.is_followed {
            untrack(|| driver.page.go_to(&HistoryAddress::default(), false));
        }
        spawn_local(async move {
            let mut error = None;
            for journal in choice.journals() {
                error = error.or(driver.stores().delete(journal).await.err());
            }
            driver.list_journals().await;
            driver.status.update(|status| (status.error, status.found_damage) = (error, false));
            self.is_deleting.try_set(false);
        });
    }

    pub(super) fn readable(self) -> Option<JournalChoice> {
        self.question.get().filter(|_| !self.is_deleting.get())
    }

    async fn load_report(self, question: JournalChoice) {
        let reader = JournalReader { store: &*self.driver.stores(), choice: &question };
        let (now, board) = (self.driver.observe(), untrack(|| self.driver.page.board()));
        let report = HistoryReport::load(&reader, &board, now, ZONES).await.map(Arc::new);
        self.answer.set(Some(Answer { question, report }));
    }
}
