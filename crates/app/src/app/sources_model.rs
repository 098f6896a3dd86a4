//! The Sources view's model.

use islewatch_core::wire::{self, Message, ReadError, mail};
use islewatch_core::{Freshness, Layout};

use super::App;
use super::trial::{Trial, TrialOutcome};
use crate::layouts::LayoutOrigin;
use crate::model::FeedStatus;
use crate::net::group_in;
use crate::storage::Item;
use crate::text::Worded;
use crate::{Listed, SourceList, Supply, text};

/// Where the counts come from, and how they are read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcesModel {
    pub sources: Vec<SourceModel>,
    /// Whose list it is. Empty when the board has none.
    pub whose: &'static str,
    pub can_save: bool,
    pub poll_seconds: Option<u64>,
    /// What came of trying an address.
    pub trial: String,
    pub layout: String,
    /// Whether the layout is another than the default.
    pub has_own_layout: bool,
    pub is_on_server: bool,
}

/// One source, and how it is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceModel {
    pub name: String,
    pub can_remove: bool,
    pub condition: String,
    pub problem: String,
    pub last_text: String,
}

impl App {
    pub fn sources_model(&self) -> SourcesModel {
        let (list, names) = match &self.running.supply {
            Supply::Sources(list) => (Some(list), list.urls.clone()),
            Supply::Demo => (None, vec![text!(sources_demo).into()]),
            Supply::Fragment => (None, vec![text!(sources_fragment).into()]),
            Supply::Pasted => (None, vec![text!(sources_pasted).into()]),
        };
        let can_remove = list.is_some_and(|list| list.listed != Listed::ByServer);
        let source = |(index, name): (usize, String)| {
            let connection = self.running.connections.get(index);
            let last_text = connection.map_or(&self.running.last_text, |it| &it.last_text);
            SourceModel {
                name,
                can_remove,
                condition: self.condition_of(index),
                problem: self
                    .source_problem(index)
                    .map(|why| text!(sources_failed, why))
                    .unwrap_or_default(),
                last_text: if last_text.is_empty() { text!(sources_no_text) } else { last_text }
                    .into(),
            }
        };
        // A server's page shows the server, so sources that were saved there would never be used.
        let is_on_server = self.host.server.is_some();
        let is_saved = |list: &SourceList| {
            !is_on_server && list.urls.iter().all(|url| self.settings.sources.contains(url))
        };
        let route = self.route();
        SourcesModel {
            sources: names.into_iter().enumerate().map(source).collect(),
            whose: match list {
                None => "",
                Some(list) if list.listed == Listed::ByServer => text!(sources_of_server),
                Some(list) if !is_saved(list) => text!(sources_of_link),
                Some(_) if self.storage.lasts(Item::Settings) => text!(sources_saved),
                Some(_) => text!(sources_not_stored),
            },
            can_save: !is_on_server && list.is_some_and(|list| !is_saved(list)),
            poll_seconds: list.map(|list| list.every.as_secs()),
            trial: self
                .feedback
                .trial
                .as_ref()
                .map(|it| self.describe_trial(it))
                .unwrap_or_default(),
            layout: self.describe_layout(),
            has_own_layout: route.layout.is_some()
                || self.storage.get(Item::Layout(&route.sources)).is_some(),
            is_on_server,
        }
    }

    fn condition_of(&self, index: usize) -> String {
        let (feed, now) = (&self.running.feed, self.board_now());
        let alone = &feed.sources()[index..=index];
        let board = feed.board_of(alone, now);
        let status = match (self.present_status(), Freshness::of(alone, &board, now)) {
            (_, Freshness::Connecting) => return text!(sources_connecting).into(),
            (_, Freshness::Stale) => text!(status_stale),
            (FeedStatus::Demo { .. }, _) => text!(status_simulated),
            (FeedStatus::Snapshot, _) => text!(status_snapshot),
            (_, Freshness::Live) => text!(status_live),
        };
        let islands = text!(islands, count = board.totals().reporting);
        match alone[0].heard() {
            Some(at) => text!(sources_heard, status, time = text::duration(now.since(at)), islands),
            None => text!(sources_unheard, status, islands),
        }
    }

    fn describe_layout(&self) -> String {
        let lasts = self.storage.lasts(Item::Layout(&self.route().sources));
        let of_server = self.host.server.as_ref().and_then(|server| server.layout.as_ref());
        let origin = match &self.layouts.origin {
            Some(LayoutOrigin::Url(url)) if Some(url) == of_server => text!(layout_of_server),
            Some(LayoutOrigin::Url(url)) => url,
            Some(LayoutOrigin::File(_)) if lasts => text!(layout_own),
            Some(LayoutOrigin::File(_)) => text!(layout_own_not_stored),
            Some(LayoutOrigin::BuiltIn) | None => text!(layout_built_in),
        };
        match self.layout() {
            Some(it) => {
                text!(layout_in_use, origin, slots = it.islands().len(), groups = it.groups().len())
            }
            None => text!(layout_not_loaded, origin),
        }
    }

    fn describe_trial(&self, trial: &Trial) -> String {
        let text = match &trial.outcome {
            _ if trial.is_for_layout => return String::new(),
            TrialOutcome::Running => return text!(trial_running).into(),
            TrialOutcome::SilentStream => return text!(trial_silent).into(),
            TrialOutcome::Failed(failure) => return text!(sources_failed, why = failure.words()),
            TrialOutcome::Text(text) => text,
        };
        let opened = match self.mailroom.decoder {
            _ if !mail::is_encoded(text) => Ok(text.into()),
            Some(decode) => decode(text),
            None => return text!(trial_running).into(),
        };
        let layout: &Layout = self.running.feed.layout();
        match (opened.and_then(|text| wire::read_feed(&text, layout)), group_in(&trial.url)) {
            (Ok(message), _) => describe_message(&message),
            (Err(ReadError::OneSection { .. }), Some(group)) => text!(trial_section, group),
            (Err(error), _) => text!(trial_unreadable, why = error.words()),
        }
    }
}

fn describe_message(message: &Message) -> String {
    match message {
        Message::Dump(reading) => {
            let mut sentences = vec![text!(trial_dump, count = reading.dump.residents())];
            sentences
                .extend((!reading.notices.is_empty()).then(|| text!(trial_other_layout).into()));
            sentences.extend(
                reading.notices.iter().map(|it| text!(problem_notice, notice = it.words())),
            );
            sentences.join(" ")
        }
        Message::Reports(reports) => text!(trial_reports, count = reports.len()),
        Message::Snapshot(snapshot) => text!(trial_snapshot, count = snapshot.islands.len()),
        Message::Query(_) => text!(trial_query).into(),
    }
}
