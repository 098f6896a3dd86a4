//! The board as it was.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::history::query::{By, HistoryQuery, HistoryReply, Series, Subject};
use crate::history::span::Span;
use crate::{Board, Island, IslandId, Moment, Report, Section, Tile};

impl HistoryQuery {
    /// Asks what [`HistoryReply::board`] needs.
    pub fn board_at(second: i64) -> Self {
        Self { subject: Subject::Everything, span: Span::new(second, second + 1), by: By::Island }
    }
}

impl HistoryReply {
    /// The board as it was at `second`, laid out as it is `today`. Islands that have since left it form
    /// a last group, named `gone`.
    pub fn board(&self, second: i64, today: &Board, gone: &str) -> Board {
        let then = Moment::from_millis(second * 1000);
        let tile = |island: &Arc<Island>, past: Option<&Series>| {
            let count = past.and_then(|past| past.total().count());
            Tile::new(island, count.map(|count| Report::from_sensor(count, then)), then)
        };
        let mut unplaced = self.by_id();
        let tiles =
            today.tiles.iter().map(|now| tile(&now.island, unplaced.remove(&now.island.id)));
        let mut board = Board { tiles: tiles.collect(), sections: today.sections.clone() };
        if !unplaced.is_empty() {
            let tiles = board.tiles.len()..board.tiles.len() + unplaced.len();
            board.sections.push(Section { name: gone.into(), heading: gone.into(), tiles });
        }
        for past in unplaced.into_values() {
            let island = Island { id: past.id.clone(), ..Island::named(&past.island, gone) };
            board.tiles.push(tile(&Arc::new(island), Some(past)));
        }
        board
    }

    /// Whether any of it is from outside `span`, as when only an hour's figures are left of a minute.
    pub fn exceeds(&self, span: Span) -> bool {
        let mut rows = self.series.iter().flat_map(|series| &series.rows);
        rows.any(|row| row.span.within(span) != row.span)
    }

    /// An answer by island, under each island's id.
    pub fn by_id(&self) -> BTreeMap<&IslandId, &Series> {
        self.series.iter().map(|series| (&series.id, series)).collect()
    }
}
