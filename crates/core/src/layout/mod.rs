//! Which island each slot of a dump stands for.

mod columns;
mod csv_file;
mod error;
mod fingerprint;
mod header;
mod recognise;
mod row;
mod table;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

pub use columns::Column;
pub use error::{LayoutError, RowProblem};
pub use recognise::is_layout;
pub use table::DEFAULT_GROUP;

use crate::model::{Island, name_key, natural_key};
use crate::sorting::sorted_indices;

/// The islands in slot order, in groups that take a dump's sections in turn.
#[derive(Debug, Default, PartialEq)]
pub struct Layout {
    groups: Vec<Group>,
    islands: Vec<Arc<Island>>,
    /// `None` marks a region name that several islands share.
    by_name: HashMap<String, Option<usize>>,
    natural_order: Vec<usize>,
    fingerprint: u64,
}

/// The islands of one section of a dump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The short name, such as `HI`.
    pub name: String,
    /// What the board calls it, such as `Help Islands`.
    pub heading: String,
    /// Where its islands stand in [`Layout::islands`].
    pub slots: Range<usize>,
    /// Its length without the spare slots at its end, which a dump may leave out.
    pub named_len: usize,
}

impl Group {
    /// Whether a section of this many cells is as expected.
    pub(crate) fn accepts(&self, cells: usize) -> bool {
        cells == self.slots.len() || cells == self.named_len
    }
}

impl Layout {
    /// The layout of the 2008 system, and the starting point for anyone's own.
    pub const BUILT_IN_CSV: &str = include_str!("built-in.csv");

    /// [`Self::BUILT_IN_CSV`], read.
    pub fn built_in() -> Self {
        Self::from_csv(Self::BUILT_IN_CSV).expect("the built-in layout is valid")
    }

    /// Reads a layout as a spreadsheet saves it.
    pub fn from_csv(text: &str) -> Result<Self, LayoutError> {
        let (groups, islands) = csv_file::read(text)?;
        let mut by_name = HashMap::with_capacity(islands.len());
        for (index, island) in islands.iter().enumerate() {
            if let Some(region) = &island.region {
                by_name
                    .entry(name_key(region))
                    .and_modify(|one| *one = None)
                    .or_insert(Some(index));
            }
        }
        // A label wins over another island's region name.
        for (index, island) in islands.iter().enumerate() {
            by_name.insert(name_key(&island.name), Some(index));
        }

        let keys: Vec<_> = islands.iter().map(|it| (it.spare, natural_key(&it.name))).collect();
        let mut natural_order = Vec::new();
        for group in &groups {
            let keys = &keys[group.slots.clone()];
            let order = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
            natural_order.extend(order.into_iter().map(|at| group.slots.start + at));
        }
        let fingerprint = fingerprint::of(&groups, &islands);
        Ok(Self { groups, islands, by_name, natural_order, fingerprint })
    }

    /// A hash of the groups and islands. Two files that differ only in how they were saved have the same one.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Whether it is the layout of 2008.
    pub fn is_built_in(&self) -> bool {
        static BUILT_IN: LazyLock<u64> = LazyLock::new(|| Layout::built_in().fingerprint);
        self.fingerprint == *BUILT_IN
    }

    /// The groups, in the order of a dump's sections.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Every slot's island, in the order of a dump.
    pub fn islands(&self) -> &[Arc<Island>] {
        &self.islands
    }

    /// Finds an island's index by label or region name, regardless of case and spacing.
    pub fn find(&self, name: &str) -> Option<usize> {
        *self.by_name.get(&name_key(name))?
    }

    /// The indices of a group's islands, in the order the board shows them.
    pub(crate) fn in_natural_order(&self, group: &Group) -> &[usize] {
        &self.natural_order[group.slots.clone()]
    }
}
