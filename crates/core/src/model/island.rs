//! Islands, and what they are known by.

use std::sync::Arc;

pub use super::name::name_key;
pub(crate) use super::name::natural_key;

/// The group of islands that report without being in the layout.
pub const OTHER_PLACES: &str = "Other places";

/// What an island is known by, whatever it is called today.
///
/// It starts as the [`name_key`] of the island's first name, which is what 0.1.1 stored history and pins under.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IslandId(Arc<str>);

impl IslandId {
    /// The id of an island that first appears under this name.
    pub fn of_name(name: &str) -> Self {
        Self(name_key(name).into())
    }

    /// Reads back what [`Self::as_str`] gave.
    pub fn from_stored(id: &str) -> Self {
        Self(id.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A place that a sensor watches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Island {
    pub id: IslandId,
    pub name: String,
    pub group: String,
    /// Without a region there is nowhere to teleport to.
    pub region: Option<String>,
    /// Where to arrive within the region.
    pub position: Option<[u16; 3]>,
    /// An OpenSimulator `host:port`; Second Life if absent.
    pub grid: Option<String>,
    /// How many avatars fit.
    pub capacity: Option<u16>,
    /// A slot that nobody has named, shown only while it holds a report.
    pub spare: bool,
}

impl Island {
    /// An island of which only its name and group are known.
    pub fn named(name: &str, group: &str) -> Self {
        Self {
            id: IslandId::of_name(name),
            name: name.into(),
            group: group.into(),
            ..Self::default()
        }
    }

    /// The stand-in for an unnamed slot, counted from 1.
    pub fn spare(group: &str, slot: usize) -> Self {
        Self { spare: true, ..Self::named(&format!("{group} slot {slot}"), group) }
    }
}
