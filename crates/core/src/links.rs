//! Links that take a mentor to an island.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Island;

/// The middle of a region, just above the water.
pub const DEFAULT_POSITION: [u16; 3] = [128, 128, 22];

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// Where the page is being shown, which decides the kind of link that works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Browser,
    /// The browser built into the Second Life viewer, or media on a prim.
    Viewer,
}

pub fn teleport(island: &Island, surface: Surface) -> Option<String> {
    let place = place(island)?;
    Some(match (&island.grid, surface) {
        (Some(grid), _) => format!("hop://{grid}/{place}"),
        (None, Surface::Browser) => format!("secondlife://{place}"),
        (None, Surface::Viewer) => format!("secondlife:///app/teleport/{place}"),
    })
}

/// The island on Second Life's web map. OpenSimulator grids have no common map.
pub fn map(island: &Island) -> Option<String> {
    let place = place(island).filter(|_| island.grid.is_none())?;
    Some(format!("https://maps.secondlife.com/secondlife/{place}"))
}

/// Whether `text` is a `host:port` that can stand in a link as it is.
pub(crate) fn is_grid(text: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || ".-:[]".contains(c);
    !text.is_empty() && text.chars().all(allowed)
}

fn place(island: &Island) -> Option<String> {
    let region = utf8_percent_encode(island.region.as_deref()?, ESCAPED);
    let [x, y, z] = island.position.unwrap_or(DEFAULT_POSITION);
    Some(format!("{region}/{x}/{y}/{z}"))
}
