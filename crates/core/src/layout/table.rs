//! Puts a layout's rows, which may come in any order, into groups and slots.

use std::collections::HashMap;
use std::sync::Arc;

use super::row::Row;
use super::{Group, RowProblem};
use crate::{Island, is_same_name, name_key};

/// The group of islands that a layout puts in none.
pub const DEFAULT_GROUP: &str = "Islands";

/// The rows read so far.
#[derive(Default)]
pub(super) struct Table {
    groups: Vec<DraftGroup>,
    group_by_key: HashMap<String, usize>,
    /// Where in the file each name's row starts.
    offset_by_key: HashMap<String, usize>,
    previous_group: Option<usize>,
    pub slot_count: usize,
}

#[derive(Default)]
struct DraftGroup {
    name: String,
    heading: Option<String>,
    slots: Vec<Option<Arc<Island>>>,
}

/// A problem with the row that starts at this offset in the file.
pub(super) struct RowError {
    pub offset: usize,
    pub problem: RowProblem,
}

impl Table {
    pub fn add(&mut self, row: Row, offset: usize) -> Result<(), RowProblem> {
        let Row { slot, heading, mut island } = row;
        let index = self.group_named(&island.group);
        let group = &mut self.groups[index];
        group.heading = group.heading.take().or(heading);
        island.group.clone_from(&group.name);

        let slot = slot.unwrap_or(group.slots.len() + 1);
        let spare = Island::spare(&group.name, slot);
        if island.name.is_empty() || is_same_name(&island.name, &spare.name) {
            island = spare;
        }
        if group.slots.len() < slot {
            self.slot_count += slot - group.slots.len();
            group.slots.resize(slot, None);
        }
        if let Some(holder) = &group.slots[slot - 1] {
            let (group, holder) = (group.name.clone(), holder.name.clone());
            return Err(RowProblem::SlotTaken { group, slot, holder });
        }
        if self.offset_by_key.insert(name_key(&island.name), offset).is_some() {
            return Err(RowProblem::RepeatedIsland(island.name));
        }
        group.slots[slot - 1] = Some(Arc::new(island));
        Ok(())
    }

    /// A blank name continues the group above, as merged cells do.
    fn group_named(&mut self, name: &str) -> usize {
        let name = match (name, self.previous_group) {
            ("", Some(previous)) => return previous,
            ("", None) => DEFAULT_GROUP,
            _ => name,
        };
        let index = *self.group_by_key.entry(name_key(name)).or_insert_with(|| {
            self.groups.push(DraftGroup { name: name.into(), ..DraftGroup::default() });
            self.groups.len() - 1
        });
        self.previous_group = Some(index);
        index
    }

    /// The groups, and their islands with a spare in every slot that was skipped.
    pub fn finish(self) -> Result<(Vec<Group>, Vec<Arc<Island>>), RowError> {
        let mut groups = Vec::new();
        let mut islands = Vec::with_capacity(self.slot_count);
        for DraftGroup { name, heading, slots } in self.groups {
            let start = islands.len();
            for (island, slot) in slots.into_iter().zip(1..) {
                if let Some(island) = island {
                    islands.push(island);
                    continue;
                }
                let spare = Island::spare(&name, slot);
                if let Some(&offset) = self.offset_by_key.get(&name_key(&spare.name)) {
                    let problem = RowProblem::RepeatedIsland(spare.name);
                    return Err(RowError { offset, problem });
                }
                islands.push(Arc::new(spare));
            }
            let named_len =
                islands[start..].iter().rposition(|it| !it.spare).map_or(0, |at| at + 1);
            let heading = heading.unwrap_or_else(|| name.clone());
            groups.push(Group { name, heading, slots: start..islands.len(), named_len });
        }
        Ok((groups, islands))
    }
}
