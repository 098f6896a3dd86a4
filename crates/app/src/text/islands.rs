//! Islands and their counts, in words.

use islewatch_core::{Need, Tile, Totals};

use crate::text;

/// Why an island stands where it does, such as `no mentor, waiting 18 min`.
pub fn island_reason(tile: &Tile) -> String {
    let Some(count) = tile.count() else {
        let words = if tile.is_not_reporting() {
            text!(island_not_reporting)
        } else {
            text!(island_no_report)
        };
        return words.into();
    };
    let mut reason = match (count.need(), count.mentors) {
        (_, None) => text!(mentors_unknown).into(),
        (Need::Alone, _) => text!(island_no_mentor).into(),
        (Need::Short, Some(count)) => text!(island_too_few_mentors, count),
        (_, Some(count)) => text!(mentors, count),
    };
    if let Some(waited) = tile.waited() {
        reason = text!(island_waiting, reason, time = text::duration(waited));
    }
    if tile.is_full() { text!(island_full, reason) } else { reason }
}

/// An island's counts, such as `10 residents, no mentor`.
pub fn island_detail(tile: &Tile) -> String {
    let reason = island_reason(tile);
    let Some(count) = tile.count() else { return reason };
    let detail = text!(island_detail, count = count.residents, reason);
    if tile.is_stale() { text!(island_out_of_date, detail) } else { detail }
}

/// `HI 217: 10 residents, no mentor`.
pub fn island_sentence(tile: &Tile) -> String {
    text!(island_sentence, island = tile.island.name, detail = island_detail(tile))
}

/// A group's totals, such as `175 residents · 9 mentors`.
pub fn subtotal(totals: Totals) -> String {
    let residents = text!(residents, count = totals.residents);
    match totals.reporting {
        0 if totals.stale > 0 => text!(out_of_date).into(),
        0 => text!(group_no_reports).into(),
        _ if totals.knows_mentors() => {
            text!(group_subtotal, residents, mentors = text!(mentors, count = totals.mentors))
        }
        _ => text!(group_subtotal, residents, mentors = text!(mentors_unknown)),
    }
}
