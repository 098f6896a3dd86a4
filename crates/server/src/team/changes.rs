//! How the draft differs from what is stored and shown.

use anyhow::Result;
use islewatch_core::{Changed, Collector, IslandId, IslandRecord};

use crate::team::database::Database;

/// The islands that one commit changes.
pub struct Changes {
    /// Each has another record in the draft, or none.
    pub islands: Vec<IslandId>,
    /// Whether copying those records is enough to make the shown collector equal the draft.
    pub are_isolated: bool,
    has_new_relays: bool,
}

impl Changes {
    /// It looks only where the draft says, so one report costs the same however many islands there are.
    pub fn between(shown: &Collector, draft: &mut Collector) -> Self {
        let id = |record: &IslandRecord| record.island.id.clone();
        let (mut islands, are_isolated): (Vec<IslandId>, _) = match draft.take_changed() {
            Changed::These(mut islands) => {
                islands.sort_unstable();
                islands.dedup();
                (islands, true)
            }
            Changed::All => {
                let gone = shown.records().map(id).filter(|id| draft.get(id).is_none());
                (draft.records().map(id).chain(gone).collect(), false)
            }
        };
        islands.retain(|id| shown.get(id) != draft.get(id));
        Self { islands, are_isolated, has_new_relays: shown.relays() != draft.relays() }
    }

    pub fn is_empty(&self) -> bool {
        self.islands.is_empty() && !self.has_new_relays
    }

    pub fn store(&self, shown: &Collector, draft: &Collector, database: &Database) -> Result<()> {
        for id in &self.islands {
            match draft.get(id) {
                Some(record) => database.put_record(shown.get(id), record)?,
                None => database.delete_record(id)?,
            }
        }
        if self.has_new_relays {
            database.put_relays(shown.relays(), draft.relays())?;
        }
        Ok(())
    }
}
