//! Every island that a collector knows, and the ways to find one.

use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{IslandRecord, Reporter};
use crate::model::natural_key;
use crate::{Island, IslandId, Layout, is_same_name};

/// The records of the layout's islands, in slot order, and after them those of unlisted islands.
///
/// No two have the same name or the same id. An index holds until the next [`Self::retain_unlisted`].
#[derive(Clone, Debug)]
pub(super) struct Roster {
    pub layout: Arc<Layout>,
    records: Vec<IslandRecord>,
    /// Under the natural keys of their names, which is the order in which the board shows them.
    unlisted_by_name: BTreeMap<String, usize>,
    unlisted_by_id: HashMap<IslandId, usize>,
    by_place: HashMap<String, usize>,
    /// Where each object's last report went.
    by_reporter: HashMap<Reporter, usize>,
    /// For each group, its slots past the layout's end. It spares a large dump a look-up for each.
    surplus: Vec<Vec<Option<usize>>>,
}

impl Roster {
    pub fn new(layout: Arc<Layout>) -> Self {
        let records = layout.islands().iter().cloned().map(IslandRecord::new).collect();
        Self::of(layout, records)
    }

    fn of(layout: Arc<Layout>, records: Vec<IslandRecord>) -> Self {
        let mut roster = Self {
            surplus: vec![Vec::new(); layout.groups().len()],
            layout,
            records,
            unlisted_by_name: BTreeMap::new(),
            unlisted_by_id: HashMap::new(),
            by_place: HashMap::new(),
            by_reporter: HashMap::new(),
        };
        (0..roster.records.len()).for_each(|index| roster.enter(index));
        roster
    }

    pub fn records(&self) -> &[IslandRecord] {
        &self.records
    }

    pub fn records_mut(&mut self) -> &mut [IslandRecord] {
        &mut self.records
    }

    /// The layout's own description of a listed island.
    pub fn listing(&self, index: usize) -> Option<&Arc<Island>> {
        self.layout.islands().get(index)
    }

    /// The unlisted islands in natural order, each with the key that orders it.
    pub fn unlisted(&self) -> impl Iterator<Item = (&str, &IslandRecord)> {
        self.unlisted_by_name.iter().map(|(key, &index)| (key.as_str(), &self.records[index]))
    }

    /// Finds an island by its label, or by the name of a listed island's region.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.layout.find(name).or_else(|| self.unlisted_by_name.get(&natural_key(name)).copied())
    }

    pub fn find_by_id(&self, id: &IslandId) -> Option<usize> {
        let listed = self.layout.find(id.as_str()).filter(|&it| self[it].island.id == *id);
        listed.or_else(|| self.unlisted_by_id.get(id).copied())
    }

    pub fn find_by_place(&self, key: &str) -> Option<usize> {
        let is_still_there = |&index: &usize| self[index].place.iter().any(|it| it.key == key);
        self.by_place.get(key).copied().filter(is_still_there)
    }

    pub fn find_by_reporter(&self, reporter: &Reporter) -> Option<usize> {
        let is_still_there = |&index: &usize| self[index].observation_by(reporter).is_some();
        self.by_reporter.get(reporter).copied().filter(is_still_there)
    }

    /// The island of a group's slot past the layout's end, if it has been looked up before.
    pub fn surplus(&mut self, group: usize, past_the_end: usize) -> &mut Option<usize> {
        let slots = &mut self.surplus[group];
        slots.resize(slots.len().max(past_the_end + 1), None);
        &mut slots[past_the_end]
    }

    /// How many slots past the layout's end have been looked up.
    pub fn surplus_known(&self) -> usize {
        self.surplus.iter().flatten().flatten().count()
    }

    /// Adds an unlisted island, under a name and an id that no other has.
    pub fn add(&mut self, mut island: Island) -> usize {
        let index = self.records.len();
        let name = self.free_name(&island, index);
        // A namesake's history must not go on from that of the island whose name it shares.
        if name != island.name && island.id == IslandId::of_name(&island.name) {
            island.id = IslandId::of_name(&name);
        }
        island.name = name;
        let wanted = island.id.clone();
        for number in 2.. {
            if self.find_by_id(&island.id).is_none() {
                break;
            }
            island.id = IslandId::from_stored(&format!("{}#{number}", wanted.as_str()));
        }
        self.push(IslandRecord::new(Arc::new(island)))
    }

    /// Adds an unlisted island's record as it is.
    pub fn push(&mut self, record: IslandRecord) -> usize {
        let index = self.records.len();
        self.records.push(record);
        self.enter(index);
        index
    }

    /// Takes in what a reporter says an island is called, and where it is. The layout's word stands.
    pub fn describe(&mut self, index: usize, reported: &Island) {
        let known = Arc::clone(&self[index].island);
        let island = match self.listing(index) {
            Some(listing) => listing.located_by(reported),
            None => Island {
                id: known.id.clone(),
                name: self.free_name(reported, index),
                ..reported.clone()
            },
        };
        if island != *known {
            self.replace(index, |record| record.island = Arc::new(island));
        }
    }

    /// Changes a record in a way that may change how it is found.
    pub fn replace(&mut self, index: usize, change: impl FnOnce(&mut IslandRecord)) {
        let known = Arc::clone(&self[index].island);
        change(&mut self.records[index]);
        if self[index].island.name != known.name {
            let key = natural_key(&known.name);
            if self.unlisted_by_name.get(&key) == Some(&index) {
                self.unlisted_by_name.remove(&key);
            }
        }
        self.enter(index);
    }

    /// Drops the unlisted islands that are not to be kept, and says whether there were any.
    pub fn retain_unlisted(&mut self, mut keep: impl FnMut(&IslandRecord) -> bool) -> bool {
        let (mut records, before) =
            (std::mem::take(&mut self.records), self.layout.islands().len());
        let mut unlisted = records.split_off(before);
        let count = unlisted.len();
        unlisted.retain(|record| keep(record));
        let has_dropped = unlisted.len() < count;
        records.append(&mut unlisted);
        // Entries for objects and places that have gone would otherwise pile up.
        if has_dropped || self.by_reporter.len() + self.by_place.len() > 8 * records.len() {
            *self = Self::of(Arc::clone(&self.layout), records);
        } else {
            self.records = records;
        }
        has_dropped
    }

    /// The island's name or, if another island has that, the name with its region or a number.
    fn free_name(&self, island: &Island, own_index: usize) -> String {
        let is_free = |name: &String| self.find(name).is_none_or(|index| index == own_index);
        if is_free(&island.name) {
            return island.name.clone();
        }
        let region = island.region.iter().filter(|it| !is_same_name(it, &island.name)).cloned();
        // Counting from its own index finds a free number at once, however many namesakes there are.
        let numbers = (2..10).chain(own_index..).map(|number| number.to_string());
        let mut names = region.chain(numbers).map(|suffix| format!("{} ({suffix})", island.name));
        names.find(is_free).expect("there are more numbers than islands")
    }

    fn enter(&mut self, index: usize) {
        let record = &self.records[index];
        if index >= self.layout.islands().len() {
            self.unlisted_by_name.insert(natural_key(&record.island.name), index);
            self.unlisted_by_id.insert(record.island.id.clone(), index);
        }
        if let Some(place) = &record.place {
            self.by_place.insert(place.key.clone(), index);
        }
        for observation in &record.observations {
            if !matches!(observation.reporter, Reporter::Relay(_)) {
                self.by_reporter.insert(observation.reporter.clone(), index);
            }
        }
    }
}

impl Index<usize> for Roster {
    type Output = IslandRecord;

    fn index(&self, index: usize) -> &IslandRecord {
        &self.records[index]
    }
}

impl IndexMut<usize> for Roster {
    fn index_mut(&mut self, index: usize) -> &mut IslandRecord {
        &mut self.records[index]
    }
}
