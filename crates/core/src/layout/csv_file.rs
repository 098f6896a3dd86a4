//! A layout's CSV file, as spreadsheets save it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use csv::{ReaderBuilder, StringRecord};

use super::row::{Columns, Row};
use super::{Group, LayoutError};
use crate::limits::{MAX_ISLANDS, MAX_TEXT_BYTES};
use crate::model::island::{Island, name_key};

/// How far down the header may stand, below titles and notes.
const HEADER_ROWS: usize = 50;

pub(super) fn read(text: &str) -> Result<(Vec<Group>, Vec<Arc<Island>>), LayoutError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LayoutError::TooLarge);
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(LayoutError::NotUtf8);
    }
    // If there is no whole header, one that lacks a column makes for a better message.
    for (may_lack, delimiter) in (0..=1).flat_map(|may_lack| b",;\t|".map(|it| (may_lack, it))) {
        let mut records = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes())
            .into_records()
            .flatten();
        let is_header = |record: &StringRecord| Columns::is_header(record, may_lack);
        let Some(header) = records.by_ref().take(HEADER_ROWS).find(is_header) else {
            continue;
        };
        let columns = Columns::of(&header).map_err(at_line(&header))?;
        let mut table = Table::default();
        for record in records {
            if let Some(row) = columns.read(&record).map_err(at_line(&record))? {
                table.add(row).map_err(at_line(&record))?;
            }
            if table.slot_count > MAX_ISLANDS {
                return Err(LayoutError::TooManyIslands);
            }
        }
        return table.finish();
    }
    Err(LayoutError::NoHeader)
}

fn at_line(record: &StringRecord) -> impl Fn(String) -> LayoutError {
    let line = record.position().map_or(0, csv::Position::line);
    move |problem| LayoutError::Line { line, problem }
}

/// The rows read so far, which may come in any order.
#[derive(Default)]
struct Table {
    groups: Vec<DraftGroup>,
    group_by_key: HashMap<String, usize>,
    island_keys: HashSet<String>,
    previous_group: Option<usize>,
    slot_count: usize,
}

#[derive(Default)]
struct DraftGroup {
    name: String,
    heading: Option<String>,
    slots: Vec<Option<Arc<Island>>>,
}

impl Table {
    fn add(&mut self, Row { slot, heading, mut island }: Row) -> Result<(), String> {
        let index = self.group_named(&island.group)?;
        let group = &mut self.groups[index];
        group.heading = group.heading.take().or(heading);
        island.group.clone_from(&group.name);

        let spare = Island::spare(&group.name, slot);
        if island.name.is_empty() || name_key(&island.name) == name_key(&spare.name) {
            island = spare;
        }
        if group.slots.len() < slot {
            self.slot_count += slot - group.slots.len();
            group.slots.resize(slot, None);
        }
        if let Some(holder) = &group.slots[slot - 1] {
            return Err(format!("{} slot {slot} already holds \"{}\"", group.name, holder.name));
        }
        if !self.island_keys.insert(name_key(&island.name)) {
            return Err(format!(
                "\"{}\" is listed twice; give each island its own name",
                island.name
            ));
        }
        group.slots[slot - 1] = Some(Arc::new(island));
        Ok(())
    }

    /// A blank name continues the group above, as merged cells do.
    fn group_named(&mut self, name: &str) -> Result<usize, String> {
        if !name.is_empty() {
            let index = self.group_by_key.entry(name_key(name)).or_insert_with(|| {
                self.groups.push(DraftGroup { name: name.into(), ..DraftGroup::default() });
                self.groups.len() - 1
            });
            self.previous_group = Some(*index);
        }
        self.previous_group.ok_or_else(|| "expected a group, found nothing".into())
    }

    fn finish(self) -> Result<(Vec<Group>, Vec<Arc<Island>>), LayoutError> {
        let mut groups = Vec::new();
        let mut islands = Vec::with_capacity(self.slot_count);
        for DraftGroup { name, heading, slots } in self.groups {
            let start = islands.len();
            for (island, slot) in slots.into_iter().zip(1..) {
                islands.push(island.unwrap_or_else(|| Arc::new(Island::spare(&name, slot))));
            }
            let named_len =
                islands[start..].iter().rposition(|it| !it.spare).map_or(0, |at| at + 1);
            let heading = heading.unwrap_or_else(|| name.clone());
            groups.push(Group { name, heading, slots: start..islands.len(), named_len });
        }
        if islands.is_empty() { Err(LayoutError::NoIslands) } else { Ok((groups, islands)) }
    }
}
