//! All that history knows of the rest of the page. Reading a part of it is reactive.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::future::{Either, select};
use islewatch_app::history::{HistoryAddress, HistorySource, Zones, history_time};
use islewatch_app::{Command, Params, Route, View};
use islewatch_core::{Board, Moment};
use leptos::prelude::*;

use crate::drivers::network;
use crate::platform::{clock, zone};
use crate::runtime;

pub(super) const ZONES: Zones = Zones { slt: zone::slt_offset, local: zone::local_offset };

/// How long the server has to answer a query.
const TIMEOUT: Duration = Duration::from_secs(30);

/// The parts of the app that history follows. Each changes far less often than the app does.
#[derive(Clone, Copy)]
pub(super) struct Page {
    pub source: Memo<HistorySource>,
    board: Memo<Arc<Board>>,
    pub params: Memo<Params>,
}

impl Page {
    pub fn follow() -> Self {
        let board = |_: Option<&_>| runtime::follow(|app| Arc::clone(&app.judged().whole));
        Self {
            source: runtime::model(HistorySource::of),
            board: Memo::new_with_compare(board, |old, new| {
                old.map(Arc::as_ptr) != new.map(Arc::as_ptr)
            }),
            params: runtime::model(|app| app.route().to_params()),
        }
    }

    /// Every island, whatever the board is filtered by.
    pub fn board(self) -> Arc<Board> {
        self.board.get()
    }

    pub fn board_of_feed(self, feed: usize) -> Board {
        runtime::follow(|app| {
            let alone = app.feed().sources().get(feed..=feed).unwrap_or_default();
            app.feed().board_of(alone, app.judged().at)
        })
    }

    /// The present on the clock that history is recorded by. It changes at least once a second.
    pub fn now(self) -> Moment {
        runtime::follow(history_time)
    }

    pub fn address(self) -> HistoryAddress {
        HistoryAddress::read(&self.params.read())
    }

    /// Whether the address names an island as the board does, for its panel.
    pub fn names_a_panel(self) -> bool {
        let route = Route::read(&self.params.read());
        route.view == View::History && route.island.is_some()
    }

    /// Goes to an address. Back returns from it if it `is_a_step`.
    pub fn go_to(self, address: &HistoryAddress, is_a_step: bool) {
        let mut params = runtime::read(|app| app.route().to_params());
        address.write(&mut params);
        runtime::command(if is_a_step {
            Command::PushAddress(params)
        } else {
            Command::ReplaceAddress(params)
        });
    }

    /// The `href` of the History view.
    pub fn link_to(self, address: &HistoryAddress) -> String {
        let mut params = self.params.get();
        address.write(&mut params);
        let history = Route { view: View::History, ..Route::read(&params) };
        runtime::read(|app| app.presentation().link(|route| *route = history))
    }

    /// Tells the page which second of the past is on show, so that it does not call itself live.
    pub fn show_past(self, second: Option<i64>) {
        runtime::command(Command::ShowPast(
            second.map(|second| Moment::from_millis(second * 1000)),
        ));
    }
}

pub(super) async fn fetch(url: &str) -> Option<String> {
    match select(pin!(network::fetch(url)), pin!(clock::sleep(TIMEOUT))).await {
        Either::Left((text, _)) => text.ok(),
        Either::Right(_) => None,
    }
}
