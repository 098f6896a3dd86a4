use islewatch_core::words::span;
use islewatch_core::{Intensity, Moment, Need, Tile};
use leptos::prelude::*;

/// One island. Its values are plain, so a new board touches only the text and attributes that changed.
pub fn tile(tile: &Tile, pinned: bool, now: Moment) -> impl IntoView + use<> {
    let count = tile.count();
    let residents = count.map(|count| count.residents.to_string());
    let mentors = count.and_then(|count| count.mentors).map(|mentors| mentors.to_string());
    let corner = match (tile.report, mentors.as_deref()) {
        (Some(report), _) if tile.is_stale() => {
            format!("{} old", span(now.since(report.counted_at)))
        }
        (None, _) | (_, Some("0")) => String::new(),
        (_, mentors) => format!("◆{}", mentors.unwrap_or("?")),
    };
    view! {
        <button
            class=format!("tile {}{}", need_class(tile), if pinned { " pinned" } else { "" })
            data-island=tile.island.name.clone()
            data-residents=residents.clone()
            data-mentors=mentors
            aria-label=tile.sentence()
        >
            <span>{tile.island.name.clone()}</span>
            <b>{residents.clone().unwrap_or_else(|| "–".into())}</b>
            <i>{corner}</i>
        </button>
    }
}

/// How many characters wide tiles must be. Names often differ only at their ends, so they are not cut.
pub fn longest_name(tiles: &mut dyn Iterator<Item = &Tile>) -> usize {
    const MOST: usize = 48;
    tiles.map(|tile| tile.island.name.chars().count()).max().unwrap_or(0).min(MOST)
}

/// The class that colours an island: by what it needs, and how badly.
pub fn need_class(tile: &Tile) -> &'static str {
    let Some(count) = tile.live() else { return if tile.is_stale() { "stale" } else { "silent" } };
    match count.need() {
        Need::Empty if count.mentors <= Some(0) => "vacant",
        Need::Empty | Need::Covered => "covered",
        Need::Unknown => "unknown",
        Need::Short | Need::Alone => match count.intensity() {
            Intensity::Few => "few",
            Intensity::Several => "several",
            Intensity::Many => "many",
        },
    }
}
