//! Links that take a mentor to an island.

mod destination;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Island;
pub use destination::{Destination, is_link};
pub(crate) use destination::{coordinate, is_grid};

/// The middle of a region, just above the water.
pub const DEFAULT_POSITION: [u16; 3] = [128, 128, 22];

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// Where the page is being shown, which decides the kind of link that works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// An ordinary browser, which hands the link to a viewer.
    Browser,
    /// The browser built into the Second Life viewer, or media on a prim.
    Viewer,
}

/// The link that takes a viewer to the island, unless its region is unknown.
pub fn teleport(island: &Island, surface: Surface) -> Option<String> {
    let place = place(island)?;
    Some(match (&island.grid, surface) {
        (Some(grid), _) if grid.is_empty() => return None,
        (Some(grid), Surface::Browser) => format!("hop://{grid}/{place}"),
        // A viewer's own browser knows no scheme but `secondlife`.
        (Some(grid), Surface::Viewer) => format!("secondlife://{grid}/app/teleport/{place}"),
        (None, Surface::Browser) => format!("secondlife://{place}"),
        (None, Surface::Viewer) => format!("secondlife:///app/teleport/{place}"),
    })
}

/// The island on Second Life's web map. OpenSimulator grids have no common map.
pub fn map(island: &Island) -> Option<String> {
    let place = place(island).filter(|_| island.grid.is_none())?;
    Some(format!("https://maps.secondlife.com/secondlife/{place}"))
}

fn place(island: &Island) -> Option<String> {
    let region = utf8_percent_encode(island.region.as_deref()?, ESCAPED);
    let [x, y, z] = island.position.unwrap_or(DEFAULT_POSITION);
    Some(format!("{region}/{x}/{y}/{z}"))
}
