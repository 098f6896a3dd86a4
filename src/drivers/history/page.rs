//! All that history knows of the rest of the page. Reading a part of it is reactive.

use std::sync::Arc;

use islewatch_app::Params;
use islewatch_app::history::{HistoryAddress, HistorySource, PastBoard, Zones};
use islewatch_core::history::second;
use islewatch_core::{Board, Moment, Tile};
use leptos::prelude::*;

use crate::platform::{self, zone};
use crate::feed::connection;
use crate::state::{self, Input, Listed, Picture, State};

pub(super) const ZONES: Zones = Zones { slt: zone::slt_offset, local: zone::local_offset };

/// The running page.
#[derive(Clone, Copy)]
pub(super) struct Page {
    state: State,
    pub source: Memo<HistorySource>,
}

impl Page {
    pub fn current() -> Self {
        let state = State::current();
        Self { state, source: Memo::new(move |_| source_of(state)) }
    }

    /// Every island, whatever the board is filtered by.
    pub fn board(self) -> Arc<Board> {
        Arc::clone(&self.state.picture.read().whole)
    }

    pub fn board_of_feed(self, feed: usize) -> Board {
        let (feeds, now) = (self.state.feed.read(), self.state.now.get());
        feeds.board_of(feeds.sources().get(feed..=feed).unwrap_or_default(), now)
    }

    /// The present on the clock that history is recorded by. It changes about once a second.
    pub fn now(self) -> Moment {
        let now = self.state.now.get();
        match &*self.source.read() {
            HistorySource::Demo => now,
            HistorySource::Server(_) => {
                self.state.feed.read().sources().first().map_or(now, |server| server.own_time(now))
            }
            _ => Moment::from_millis(js_sys::Date::now() as i64),
        }
    }

    pub fn address(self) -> HistoryAddress {
        HistoryAddress::read(&self.params())
    }

    /// Goes to an address. Back returns from it if it `is_a_step`.
    pub fn go_to(self, address: &HistoryAddress, is_a_step: bool) {
        let mut params = self.params();
        address.write(&mut params);
        let replace = |old: &mut state::Params| *old = state::Params::parse(&params.to_string());
        if is_a_step { self.state.go(&replace) } else { self.state.amend(&replace) }
    }

    /// The `href` of the History view.
    pub fn link_to(self, address: &HistoryAddress) -> String {
        let mut params = self.params();
        address.write(&mut params);
        params.set("island", "");
        params.set("view", "history");
        params.to_string() + &window().location().hash().unwrap_or_default()
    }

    /// Tells the page that the past is on show, so that it does not call itself live.
    pub fn show_past(self, past: Option<&PastBoard>) {
        let picture = |past: &PastBoard| {
            Picture::of_board(past.board.clone(), &[], Moment::from_millis(past.second * 1000))
        };
        self.state.past.try_set(past.map(picture).map(Arc::new));
    }

    fn params(self) -> Params {
        Params::parse(&self.state.address.read().to_query())
    }
}

/// The second in which the page last heard of an island.
pub(super) fn last_heard(tile: &Tile) -> Option<i64> {
    tile.report.map(|report| second(report.confirmed_at))
}

pub(super) async fn fetch(url: &str) -> Option<String> {
    connection::fetch(url).await.ok()
}

fn source_of(state: State) -> HistorySource {
    match state.input.get() {
        Input::Sources(sources) => match platform::meta("islewatch-history") {
            Some(url) if sources.listed == Listed::ByServer => HistorySource::Server(url),
            _ => HistorySource::Feeds {
                urls: sources.urls.iter().map(|url| connection::absolute(url)).collect(),
                from_link: sources.listed == Listed::InLink,
            },
        },
        Input::Fragment if state.fragment_is_live.get() => {
            let value = |name| state.address.read().get(name).unwrap_or_default().to_owned();
            HistorySource::Fragment { layout: value("layout"), title: value("title") }
        }
        Input::Fragment | Input::Brought => HistorySource::Snapshot,
        Input::Demo => HistorySource::Demo,
    }
}
