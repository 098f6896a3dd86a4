/// How tiles fill a rectangle.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Fit {
    pub columns: usize,
    /// In pixels, with its gap.
    pub tile_height: usize,
    pub per_page: usize,
    pub pages: usize,
}

/// A tile is at least this many tenths as wide as it is high.
const SHAPE: usize = 15;
/// Below this height in pixels, or this share of the rectangle's longer side, a tile cannot be read across a room.
const LEAST_PX: usize = 48;
const LEAST_SHARE: usize = 28;
/// A few islands do not become posters.
const MOST_SHARE: usize = 8;

impl Fit {
    /// The largest legible tiles that hold `tiles` on the fewest pages, which are equally full.
    pub fn of(tiles: usize, longest_name: usize, (width, height): (u32, u32)) -> Self {
        let (width, height) = (width as usize, height as usize);
        // A character takes two fifteenths of a tile's height, and the margins a fifth.
        let shape = SHAPE.max(longest_name * 4 / 3 + 2);
        let columns_at = |tile_height: usize| (width * 10 / (tile_height * shape)).max(1);
        let room_at = |tile_height: usize| columns_at(tile_height) * (height / tile_height).max(1);

        let least = LEAST_PX.max(width.max(height) / LEAST_SHARE);
        let pages = tiles.div_ceil(room_at(least)).max(1);
        let per_page = tiles.div_ceil(pages);
        let most = (width.max(height) / MOST_SHARE).min(height).min(width * 10 / shape);
        let tile_height = (least..=most).rev().find(|&it| room_at(it) >= per_page).unwrap_or(least);
        Self { columns: columns_at(tile_height), tile_height, per_page, pages }
    }
}
