//! Every island, by group, with the unused slots folded away.

use islewatch_core::{Board, Freshness, Intensity, Moment, Need, Section, Selection, Tile, Totals};

use super::hold::{Arrangement, Hold, Place};
use super::{JudgedBoard, Presentation};
use crate::text;

/// Boards up to this size keep every tile in the page, so that the browser's find works.
const TILES_PER_PAGE: usize = 400;
/// Tiles grow to fit their names, up to this many characters.
const LONGEST_NAME_CHARS: usize = 48;

/// One page of the board's tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IslandsModel {
    pub pager: Option<PagerModel>,
    pub groups: Vec<GroupModel>,
    /// Why there are no tiles, if the user's search or filter is the cause.
    pub why_empty: &'static str,
}

/// The way to the other pages of a large board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PagerModel {
    pub previous: Option<String>,
    pub position: String,
    pub next: Option<String>,
}

/// One group's tiles on a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupModel {
    pub heading: String,
    pub subtotal: String,
    pub tiles: Vec<TileModel>,
    pub folded: Vec<TileModel>,
}

/// One island's tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileModel {
    pub island: String,
    /// The class that colours it.
    pub tone: &'static str,
    pub is_pinned: bool,
    pub residents: Option<u16>,
    pub mentors: Option<u16>,
    /// Its mentors or, once it is stale, its age.
    pub corner: String,
    pub sentence: String,
}

impl IslandsModel {
    /// A board that nobody is at, such as one from history.
    pub fn unheld(judged: &JudgedBoard, presentation: &Presentation) -> Self {
        Self::new(judged, presentation, &mut Hold::default())
    }

    pub(super) fn new(
        judged: &JudgedBoard,
        presentation: &Presentation,
        hold: &mut Hold<Arrangement>,
    ) -> Self {
        // Until a source has had its say, no island is known to be silent.
        if judged.freshness == Freshness::Connecting {
            return Self::default();
        }
        let (board, selection) = (&judged.board, &presentation.selection);
        let is_empty = |it: &Arrangement| it.groups.iter().all(|(_, open, _)| open.is_empty());
        let wanted_page = presentation.route.page.unwrap_or(1);
        let arrangement = hold.arrange(is_empty, || Arrangement::of(board, selection, wanted_page));

        let tiles = |places: &[Place]| {
            let model =
                |tile: Tile| TileModel::new(&tile, selection.is_pinned(&tile.island), judged.at);
            places.iter().map(|place| model(place.tile(board))).collect()
        };
        let group = |(section, open, folded): &(Section, Vec<Place>, Vec<Place>)| {
            let present = board.sections.iter().find(|it| it.name == section.name);
            let totals = Totals::of(present.map_or(&[], |it| &board.tiles[it.tiles.clone()]));
            GroupModel {
                heading: section.heading.clone(),
                subtotal: text::subtotal(totals),
                tiles: tiles(open),
                folded: tiles(folded),
            }
        };
        let (number, last) = (arrangement.page, arrangement.last_page);
        let link = |page: usize| {
            (1..=last).contains(&page).then(|| presentation.link(|route| route.page = Some(page)))
        };
        let none_match = arrangement.groups.is_empty() && !board.tiles.is_empty();
        Self {
            pager: (last > 1).then(|| PagerModel {
                previous: link(number - 1),
                position: text!(pager_position, number, last),
                next: link(number + 1),
            }),
            groups: arrangement.groups.iter().map(group).collect(),
            why_empty: if none_match { text!(islands_none_match) } else { "" },
        }
    }
}

impl Arrangement {
    fn of(board: &Board, selection: &Selection, wanted_page: usize) -> Self {
        let is_folded = |index: usize| {
            let tile = &board.tiles[index];
            let is_unused = tile.report.is_none() && !tile.is_not_reporting();
            is_unused && !selection.is_narrowed() && !selection.is_pinned(&tile.island)
        };
        // Unused slots come last, so that the first pages of a large board are the useful ones.
        let (mut order, mut unused) = (Vec::new(), Vec::new());
        for (group, section) in board.sections.iter().enumerate() {
            for index in selection.arrange(board, section.tiles.clone()) {
                if is_folded(index) { &mut unused } else { &mut order }.push((group, index));
            }
        }
        order.append(&mut unused);

        let last_page = order.len().div_ceil(TILES_PER_PAGE).max(1);
        let page = wanted_page.clamp(1, last_page);
        let mut groups: Vec<(Section, Vec<Place>, Vec<Place>)> = Vec::new();
        for &(group, index) in order.iter().skip((page - 1) * TILES_PER_PAGE).take(TILES_PER_PAGE) {
            let section = &board.sections[group];
            let at =
                groups.iter().rposition(|(it, ..)| it.name == section.name).unwrap_or_else(|| {
                    groups.push((section.clone(), Vec::new(), Vec::new()));
                    groups.len() - 1
                });
            let (_, open, folded) = &mut groups[at];
            if is_folded(index) { folded } else { open }.push(Place::of(board, index));
        }
        Self { groups, page, last_page }
    }
}

impl TileModel {
    pub(super) fn new(tile: &Tile, is_pinned: bool, now: Moment) -> Self {
        let mentors = tile.count().and_then(|count| count.mentors);
        let corner = match (tile.report, mentors) {
            (Some(report), _) if tile.is_stale() => {
                text!(tile_age, time = text::duration(now.since(report.counted_at)))
            }
            (None, _) if tile.is_not_reporting() => text!(tile_lapsed).into(),
            (None, _) | (_, Some(0)) => String::new(),
            (_, Some(mentors)) => format!("◆{mentors}"),
            (_, None) => "◆?".into(),
        };
        Self {
            island: tile.island.name.clone(),
            tone: tone(tile),
            is_pinned,
            residents: tile.count().map(|count| count.residents),
            mentors,
            corner,
            sentence: text::island_sentence(tile),
        }
    }

    /// How many characters wide these tiles must be. Names often differ only at their ends.
    pub fn width_of(tiles: &[Self]) -> usize {
        name_width(tiles.iter().map(|tile| tile.island.as_str()))
    }
}

pub(super) fn name_width<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    names.map(|name| name.chars().count()).max().unwrap_or(0).min(LONGEST_NAME_CHARS)
}

/// The class that colours an island: by what it needs, and how badly.
pub(super) fn tone(tile: &Tile) -> &'static str {
    let Some(count) = tile.live() else {
        return if tile.is_stale() || tile.is_not_reporting() { "stale" } else { "silent" };
    };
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
