//! From names to the ids that history is stored under, and back.

use std::collections::HashMap;
use std::sync::Arc;

use crate::{Island, IslandId, OTHER_PLACES, is_same_name, name_key};

/// The island with this name or, failing that, this id. Of two with one name, it is the first to have had it.
pub fn find_island<'a>(
    islands: impl Iterator<Item = &'a Arc<Island>> + Clone,
    name: &str,
) -> Option<&'a Arc<Island>> {
    let key = IslandId::of_name(name);
    let named = islands.clone().filter(|island| is_same_name(&island.name, name));
    if let Some(island) = named.min_by_key(|island| island.id != key) {
        return Some(island);
    }
    islands.into_iter().find(|island| island.id.as_str() == name || island.id == key)
}

/// The islands on the board, by every id under which their history may be stored.
pub(super) struct Directory<'a> {
    /// `None` marks a region that several islands share.
    by_id: HashMap<String, Option<&'a Island>>,
}

impl<'a> Directory<'a> {
    pub fn of(islands: &'a [Arc<Island>]) -> Self {
        let mut by_id = HashMap::new();
        // Before a layout gave an island a label, it was recorded under the name of its region.
        for island in islands.iter().filter(|island| island.group != OTHER_PLACES) {
            if let Some(region) = &island.region {
                let entry = by_id.entry(name_key(region));
                entry.and_modify(|shared| *shared = None).or_insert(Some(&**island));
            }
        }
        for island in islands {
            by_id.insert(island.id.as_str().into(), Some(&**island));
        }
        Self { by_id }
    }

    /// The island whose history is stored under `id`, if it is on the board.
    pub fn island(&self, id: &str) -> Option<&'a Island> {
        *self.by_id.get(id)?
    }

    /// The id that an island recorded under `id` has now.
    pub fn present_id<'b>(&'b self, id: &'b str) -> &'b str {
        self.island(id).map_or(id, |island| island.id.as_str())
    }
}
