//! A kiosk's wall of tiles, which fills its screen and turns pages for what does not fit.

use islewatch_core::{Selection, Show, Totals};

use super::islands::name_width;
use super::{JudgedBoard, Presentation, TileModel};
use crate::text;

/// The wall's width and height on each kind of screen that `style/screens.css` tells apart.
///
/// The wall is fitted to them all, and the style sheet picks one. So the server's HTML is
/// right on any screen before a script has measured it.
const WALLS: [(usize, usize); 7] = [
    (1390, 760),  // 1920 by 1080, and larger
    (930, 510),   // 1280 by 720
    (2030, 760),  // wider than 2 to 1
    (640, 560),   // about 4 to 3
    (985, 480),   // square, as on a prim
    (1030, 1270), // upright
    (370, 600),   // a phone
];

/// More groups than this have no room for subtotals.
const MOST_SUBTOTALS: usize = 4;
/// Up to this many tiles fit on one page of a prim, with room to spare.
const SMALL_WALL: usize = 60;
/// A tile is at least this many tenths as wide as it is high.
const LEAST_SHAPE: usize = 15;
/// Below this height in pixels, or this share of the wall's longer side, a tile cannot be read across a room.
const LEAST_HEIGHT: usize = 48;
const LEAST_SHARE: usize = 28;
/// A few islands do not become posters.
const MOST_SHARE: usize = 8;

/// One page of the occupied islands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WallModel {
    pub captions: Vec<String>,
    pub tiles: Vec<TileModel>,
    /// A tile's least width, in tenths of its height.
    pub shape: usize,
    /// The columns and rows on each kind of screen.
    pub grids: Vec<(usize, usize)>,
}

impl WallModel {
    pub(super) fn new(judged: &JudgedBoard, presentation: &Presentation) -> Self {
        let board = &judged.board;
        let occupied = Selection { show: Show::Occupied, ..Selection::default() };
        let occupied = occupied.arrange(board, 0..board.tiles.len());
        let name = name_width(occupied.iter().map(|&it| board.tiles[it].island.name.as_str()));
        // A character takes two fifteenths of a tile's height. A small wall has room for wide letters too.
        let margins = if occupied.len() <= SMALL_WALL { 5 } else { 2 };
        let shape = LEAST_SHAPE.max(name * 4 / 3 + margins);
        let grids = WALLS.map(|wall| fit(occupied.len(), shape, wall));

        let room = |(columns, rows): &(usize, usize)| columns * rows;
        // On a screen that nobody has measured, the style sheet clips the tiles that do not fit.
        let measured = presentation.kiosk_screen.and_then(|screen| grids.get(screen));
        let per_page = measured.map(room).or(grids.iter().map(room).max()).unwrap_or(1);
        let last = occupied.len().div_ceil(per_page).max(1);
        let page = presentation.kiosk_turns % last;
        let shown = occupied.iter().skip(page * per_page).take(per_page);

        let groups = board.sections.iter().filter(|_| board.sections.len() <= MOST_SUBTOTALS);
        let subtotals = groups.map(|section| {
            let subtotal = text::subtotal(Totals::of(&board.tiles[section.tiles.clone()]));
            text!(group_with_subtotal, group = section.heading, subtotal)
        });
        let position = (last > 1).then(|| text!(pager_position, number = page + 1, last));
        Self {
            captions: subtotals.chain(position).collect(),
            tiles: shown.map(|&it| TileModel::new(&board.tiles[it], false, judged.at)).collect(),
            shape,
            grids: grids.into(),
        }
    }
}

/// The columns and rows of the largest legible tiles that take the fewest pages.
fn fit(tiles: usize, shape: usize, (width, height): (usize, usize)) -> (usize, usize) {
    let grid = |tile: usize| ((width * 10 / (tile * shape)).max(1), (height / tile).max(1));
    let room = |tile: usize| grid(tile).0 * grid(tile).1;
    let least = LEAST_HEIGHT.max(width.max(height) / LEAST_SHARE);
    let per_page = tiles.div_ceil(tiles.div_ceil(room(least)).max(1));
    let most = (width.max(height) / MOST_SHARE).min(width * 10 / shape);
    grid((least..=most).rev().find(|&tile| room(tile) >= per_page).unwrap_or(least))
}
