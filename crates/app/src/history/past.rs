//! The board as it was.

use islewatch_core::history::{HistoryQuery, HistoryReply, MAX_TRACKED_ISLANDS};
use islewatch_core::{Board, Moment, Tile};

use super::calendar::{Calendar, Zones};
use super::figures::whole;
use super::journal::{JournalReader, JournalStore};
use super::notice::HistoryError;
use super::sheet::Sheet;
use crate::model::{FeedStatus, IslandsModel, JudgedBoard, Presentation, TotalsModel};
use crate::{App, Choices, Route, text};

/// A past board, with the words that keep it from being taken for the present.
#[derive(Clone, Debug, PartialEq)]
pub struct PastBoard {
    pub second: i64,
    pub board: Board,
    /// The time in words.
    pub moment: String,
    pub caveat: String,
    stamp: String,
}

impl PastBoard {
    /// The board at `second`, laid out as it is `today`.
    pub async fn load<S: JournalStore>(
        reader: &JournalReader<'_, S>,
        second: i64,
        today: &Board,
        now: i64,
        zones: Zones,
    ) -> Self {
        let query = HistoryQuery::board_at(second);
        let reply =
            if second < now { reader.answer(&query).await } else { Ok(HistoryReply::default()) };
        let caveat =
            if second < now { caveat(&reply, &query) } else { text!(history_in_the_future).into() };
        let calendar = Calendar::new(query.span, zones, reader.choice.address.local_time);
        Self {
            second,
            board: reply.unwrap_or_default().board(second, today, text!(history_past_gone)),
            moment: calendar.moment(second),
            caveat,
            stamp: calendar.stamp(second),
        }
    }

    /// The totals and the tiles. The board's search and filters are out of sight here, so none applies.
    pub fn models(&self, app: &App) -> (TotalsModel, IslandsModel) {
        let present = app.presentation();
        let route = Route {
            search: String::new(),
            choices: Choices::default(),
            pins: Vec::new(),
            ..present.route.clone()
        };
        let unfiltered = Presentation::new(&route, FeedStatus::Snapshot, present.surface);
        let judged =
            JudgedBoard::of_board(self.board.clone(), &[], Moment::from_millis(self.second * 1000));
        let islands = IslandsModel::unheld(
            &judged,
            &Presentation { route: present.route, fragment: present.fragment, ..unfiltered },
        );
        (TotalsModel::new(&judged), islands)
    }

    pub fn sheet(&self) -> Sheet {
        let row = |tile: &Tile| {
            vec![
                tile.island.group.clone(),
                tile.island.name.clone(),
                whole(tile.count().map(|count| count.residents)),
                whole(tile.count().and_then(|count| count.mentors)),
            ]
        };
        let headings = [
            text!(history_column_group),
            text!(history_column_island),
            text!(history_column_residents),
            text!(history_column_mentors),
        ];
        Sheet {
            name: text!(history_sheet_board),
            headings: headings.map(String::from).into(),
            rows: self.board.tiles.iter().map(row).collect(),
            if_empty: text!(history_no_rows),
            about: self.stamp.replace(':', ""),
        }
    }
}

fn caveat(reply: &Result<HistoryReply, HistoryError>, query: &HistoryQuery) -> String {
    match reply {
        Err(error) => error.words().into(),
        Ok(reply) if !reply.damaged.is_empty() => text!(history_damaged).into(),
        Ok(reply) if reply.series.is_empty() => text!(history_past_unobserved).into(),
        Ok(reply) if reply.series.len() >= MAX_TRACKED_ISLANDS => {
            text!(history_past_too_many, count = MAX_TRACKED_ISLANDS)
        }
        Ok(reply) if reply.exceeds(query.span) => text!(history_past_hourly).into(),
        Ok(_) => text!(history_past_not_live).into(),
    }
}
