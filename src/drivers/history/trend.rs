//! Keeps a trend up to date.

use islewatch_app::history::{HistoryAddress, JournalReader, Trend, TrendPlace};
use islewatch_app::text;
use leptos::prelude::*;

use super::page::ZONES;
use super::recording::Driver;
use crate::platform::{spawn, watch};
use crate::runtime;

/// What a trend draws.
#[derive(Clone, Copy)]
pub struct TrendModel {
    pub trend: ReadSignal<Trend>,
    pub comparison: Memo<&'static str>,
    /// The History view of the same subject.
    pub link: Signal<String>,
}

impl TrendModel {
    /// Follows a place's subject until the current owner is cleaned up.
    pub fn follow(place: TrendPlace) -> Self {
        let subject = runtime::model(move |app| place.subject(app));
        let driver = Driver::current();
        let (trend, set_trend) = signal(Trend::saying(text!(history_trend_title)));
        watch(move || {
            let (subject, status) = (subject.get(), driver.status.get());
            let Some(choice) = status.journals.choose(&HistoryAddress::default()) else {
                return set_trend.set(Trend::saying(text!(history_trend_title)));
            };
            if let Some(error) = status.error {
                return set_trend.set(Trend::saying(error.words()));
            }
            if status.is_loading() {
                return set_trend.set(Trend::saying(text!(history_loading)));
            }
            spawn(async move {
                let reader = JournalReader { store: &*driver.stores(), choice: &choice };
                let loaded = Trend::load(&reader, subject, driver.observe(), ZONES).await;
                set_trend.set(loaded.unwrap_or_else(|error| Trend::saying(error.words())));
            });
        });
        let link = move || {
            let local_time = driver.page.address().local_time;
            driver.page.link_to(&HistoryAddress {
                subject: subject.get(),
                local_time,
                ..HistoryAddress::default()
            })
        };
        let comparison = Memo::new(move |_| trend.read().comparison(&driver.page.board()));
        Self { trend, comparison, link: Signal::derive(link) }
    }
}
