//! One island in full, opened by `?island=`.

use islewatch_core::links::{self, Surface};
use islewatch_core::{Moment, Origin, Tile};

use super::{FeedStatus, Presentation};
use crate::text;

/// An island's panel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PanelModel {
    pub island: String,
    /// Each label with its value.
    pub facts: Vec<(&'static str, String)>,
    pub teleport: Option<String>,
    pub map: Option<String>,
    pub is_pinned: bool,
    /// A line for group chat, with a link that the viewer makes clickable.
    pub chat_line: String,
    /// What came of copying that line.
    pub copy_outcome: String,
}

impl PanelModel {
    pub(crate) fn new(tile: &Tile, presentation: &Presentation, now: Moment) -> Self {
        let island = &tile.island;
        let link = links::map(island).or_else(|| links::teleport(island, Surface::Browser));
        let words: Vec<String> = [text::island_sentence(tile)].into_iter().chain(link).collect();
        let line = words.join(" ");
        Self {
            island: island.name.clone(),
            facts: facts(tile, presentation.status, now),
            teleport: links::teleport(island, presentation.surface),
            map: links::map(island),
            is_pinned: presentation.selection.is_pinned(island),
            chat_line: match presentation.status {
                FeedStatus::Demo { .. } => text!(chat_simulated, line),
                FeedStatus::Snapshot => text!(chat_not_live, line),
                _ => line,
            },
            copy_outcome: String::new(),
        }
    }
}

fn facts(tile: &Tile, status: FeedStatus, now: Moment) -> Vec<(&'static str, String)> {
    let region = match (&tile.island.region, tile.island.grid.as_deref()) {
        (None, _) => text!(panel_region_unknown).into(),
        (Some(region), Some("")) => text!(panel_grid_unknown, region),
        (Some(region), _) => region.clone(),
    };
    let Some(report) = tile.report else {
        let report = text!(panel_report_none).into();
        return vec![(text!(panel_report), report), (text!(panel_region), region)];
    };
    let time = text::duration(now.since(report.counted_at));
    let age = match (status, report.origin) {
        _ if tile.is_stale() => text!(panel_report_stale, time),
        (FeedStatus::Demo { .. }, _) => text!(panel_report_simulated).into(),
        (FeedStatus::Snapshot, _) => text!(panel_report_snapshot).into(),
        (_, Origin::Relay) => text!(panel_report_relayed, time),
        (_, Origin::Sensor) => text!(panel_report_age, time),
    };
    let mentors = report.count.mentors.map_or(text!(panel_unknown).into(), |it| it.to_string());
    let mut facts = vec![
        (text!(panel_residents), report.count.residents.to_string()),
        (text!(panel_mentors), mentors),
        (text!(panel_report), age),
    ];
    if let Some(waited) = tile.waited() {
        facts
            .push((text!(panel_waiting), text!(panel_waiting_time, time = text::duration(waited))));
    }
    if let Some(capacity) = tile.island.capacity {
        let room = match tile.is_full() {
            true => text!(panel_capacity_full, capacity),
            false => text!(panel_capacity_free, capacity),
        };
        facts.push((text!(panel_capacity), room));
    }
    facts.push((text!(panel_region), region));
    facts
}
