//! What history reads of the running app.

use islewatch_core::history::{Subject, second};
use islewatch_core::{Moment, Tile};

use super::journal::HistorySource;
use crate::model::FeedStatus;
use crate::{App, Listed, Supply};

impl HistorySource {
    pub fn of(app: &App) -> Self {
        let (host, route) = (app.host(), app.route());
        match app.supply() {
            Supply::Demo => Self::Demo,
            Supply::Pasted => Self::Snapshot,
            Supply::Fragment => match app.present_status() {
                FeedStatus::Connecting | FeedStatus::Snapshot => Self::Snapshot,
                _ => Self::Fragment {
                    layout: route.layout.clone().unwrap_or_default(),
                    title: route.title.clone().unwrap_or_default(),
                },
            },
            Supply::Sources(sources) => match server_history(app) {
                Some(url) => Self::Server((host.resolve)(url)),
                None => Self::Feeds {
                    urls: sources.urls.iter().map(|url| (host.resolve)(url)).collect(),
                    from_link: sources.listed == Listed::InLink,
                },
            },
        }
    }
}

/// The present by the recorder's clock: the wall's, the simulation's or the server's.
pub fn history_time(app: &App) -> Moment {
    match (server_history(app), app.feed().sources()) {
        (Some(_), [server]) if server.heard().is_some() => server.own_time(app.now()),
        _ => app.board_time(),
    }
}

/// The second, by the recorder's clock, in which the page last heard of an island.
pub fn last_heard(app: &App, tile: &Tile) -> Option<i64> {
    let board_now = if *app.supply() == Supply::Demo { app.board_time() } else { app.now() };
    Some(second(history_time(app) - board_now.since(tile.report?.confirmed_at)))
}

/// Where a trend is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrendPlace {
    Board,
    Panel,
}

impl TrendPlace {
    /// The open panel's island. The board's trend is that of its one group, or else of everything.
    pub fn subject(self, app: &App) -> Subject {
        match (self, &app.judged().board.sections[..]) {
            (Self::Panel, _) => app.route().island.clone().map(Subject::Island).unwrap_or_default(),
            (Self::Board, [group]) => Subject::Group(group.name.clone()),
            (Self::Board, _) => Subject::Everything,
        }
    }
}

/// Where the page's own server answers queries, while the page follows it.
fn server_history(app: &App) -> Option<&str> {
    app.host().server.as_ref().filter(|_| app.supply().is_own_server())?.history.as_deref()
}
