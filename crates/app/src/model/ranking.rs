//! "Go here next".

use islewatch_core::{Freshness, Tile, links};

use super::hold::{Hold, Place};
use super::islands::tone;
use super::{JudgedBoard, Presentation};
use crate::{View, text};

/// Longer names are set smaller, and may take two lines.
const SHORT_NAME_CHARS: usize = 11;

/// The islands where people are waiting, the most urgent first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankingModel {
    pub is_old: bool,
    pub heading: &'static str,
    pub note: String,
    pub rows: Vec<RowModel>,
    /// Why there are no rows. Empty if there are some.
    pub why_empty: String,
}

/// One island in the ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowModel {
    pub island: String,
    pub has_long_name: bool,
    pub residents: Option<u16>,
    /// The class that colours it.
    pub tone: &'static str,
    /// Such as `no mentor`.
    pub reason: String,
    /// Such as `10 residents, no mentor`.
    pub detail: String,
    pub panel_link: Option<String>,
    pub teleport: Option<String>,
    pub map: Option<String>,
}

impl RankingModel {
    pub(super) fn new(
        judged: &JudgedBoard,
        presentation: &Presentation,
        hold: &mut Hold<Vec<Place>>,
    ) -> Self {
        let (board, is_old) = (&judged.board, judged.freshness == Freshness::Stale);
        let note = match judged.ranking.len() {
            0 => String::new(),
            _ if hold.is_held() => text!(ranking_held).into(),
            count => text!(islands, count),
        };
        let top = judged.ranking.iter().take(presentation.rows);
        let places = hold.arrange(Vec::is_empty, || top.map(|&it| Place::of(board, it)).collect());
        Self {
            is_old,
            heading: if is_old { text!(ranking_last_known) } else { text!(ranking) },
            note,
            rows: places.iter().map(|it| RowModel::new(&it.tile(board), presentation)).collect(),
            why_empty: if places.is_empty() { why_empty(judged) } else { String::new() },
        }
    }
}

impl RowModel {
    fn new(tile: &Tile, presentation: &Presentation) -> Self {
        let (island, view) = (&tile.island, presentation.route.view);
        let reason = text::island_reason(tile);
        let panel_link = || presentation.link(|route| route.island = Some(island.name.clone()));
        Self {
            island: island.name.clone(),
            has_long_name: island.name.chars().count() > SHORT_NAME_CHARS,
            residents: tile.count().map(|count| count.residents),
            tone: tone(tile),
            reason: if tile.is_stale() { text!(island_was, reason) } else { reason },
            detail: text::island_detail(tile),
            panel_link: (!view.is_unattended()).then(panel_link),
            teleport: links::teleport(island, presentation.surface).filter(|_| view != View::Kiosk),
            map: links::map(island),
        }
    }
}

/// There is no all-clear while an island or a source is not reporting. A filtered one names its groups.
fn why_empty(judged: &JudgedBoard) -> String {
    let (missing, others) = (judged.totals.not_reporting, judged.totals.reporting);
    match (judged.freshness, missing) {
        (Freshness::Connecting, _) => text!(ranking_connecting).into(),
        _ if others == 0 => text!(ranking_no_reports).into(),
        (Freshness::Live, 0) if judged.silent_sources > 0 => {
            text!(ranking_sources_silent, count = judged.silent_sources)
        }
        (Freshness::Live, 0) if judged.board.sections.len() < judged.whole.sections.len() => {
            let groups: Vec<&str> = judged.board.sections.iter().map(|it| &*it.heading).collect();
            text!(ranking_calm_in, groups = groups.join(" · "))
        }
        (Freshness::Live, 0) => text!(ranking_calm).into(),
        (Freshness::Live, _) => text!(ranking_partly_calm, missing, others),
        (Freshness::Stale, 0) => text!(ranking_was_calm).into(),
        (Freshness::Stale, _) => text!(not_reporting, count = missing),
    }
}
