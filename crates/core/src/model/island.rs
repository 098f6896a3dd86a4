//! Islands, and what they are known by.

use std::sync::Arc;

use super::name::name_key;

/// The group of islands that report without being in the layout.
pub const OTHER_PLACES: &str = "Other places";

/// What an island is known by, whatever it is called today. History and pins belong to it.
///
/// It starts as the [`name_key`] of the island's first name.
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
    /// An OpenSimulator `host:port`, which is empty if it is not known. Second Life if absent.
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

    /// Whether this is its id, or would be the id of its present name.
    ///
    /// Before a layout listed it, a sensor's island went by the name of its region.
    pub fn is_known_as(&self, id: &IslandId) -> bool {
        let listed_region = self.region.iter().filter(|_| self.group != OTHER_PLACES);
        self.id == *id || listed_region.chain([&self.name]).any(|it| name_key(it) == id.as_str())
    }

    /// Whether both are known to be in regions of different names.
    pub(crate) fn is_elsewhere_than(&self, other: &Self) -> bool {
        let regions = self.region.as_ref().zip(other.region.as_ref());
        regions.is_some_and(|(one, other)| !super::is_same_name(one, other))
    }

    /// This island, with what it lacks of a location taken from what a reporter says of it.
    pub(crate) fn located_by(&self, reported: &Self) -> Self {
        let mut island = self.clone();
        if !self.is_elsewhere_than(reported) {
            island.region = island.region.or_else(|| reported.region.clone());
            island.position = island.position.or(reported.position);
        }
        island.grid = island.grid.or_else(|| reported.grid.clone());
        island
    }
}
