//! A hash of what a layout means, which is the same on every machine.

use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;

use super::Group;
use crate::Island;

/// Fields are hashed as JSON, since `Hash` feeds a hasher different bytes on 32-bit WebAssembly.
pub(super) fn of(groups: &[Group], islands: &[Arc<Island>]) -> u64 {
    let mut hasher = FnvHasher::default();
    for group in groups {
        hasher.write(&json((&group.name, &group.heading)));
        for island in &islands[group.slots.clone()] {
            let Island { name, region, position, grid, capacity, .. } = &**island;
            hasher.write(&json((name, region, position, grid, capacity)));
        }
    }
    hasher.finish()
}

fn json(fields: impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(&fields).expect("a layout holds only text and integers")
}
