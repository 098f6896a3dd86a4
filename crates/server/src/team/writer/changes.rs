//! How the draft differs from what is stored and shown.

use std::sync::Arc;

use anyhow::Result;
use islewatch_core::wire::Reading;
use islewatch_core::{Collector, Island, Moment, Relays, Report};

use crate::team::database::Database;

/// Where to look, so that one report costs the same however many islands there are.
#[derive(Default)]
pub struct Scope<'a> {
    pub islands: Vec<&'a str>,
    pub everything: bool,
    pub dumps: Vec<(&'a str, &'a Reading, Moment)>,
}

pub struct Changes {
    pub updated: Vec<(Arc<Island>, Report)>,
    pub removed: Vec<Arc<Island>>,
    /// What is wrong with each relay's new dump, and when it came.
    pub notices: Vec<(String, (Vec<String>, Moment))>,
    relays: Option<Relays>,
}

impl Changes {
    pub(super) fn between(old: &Collector, new: &Collector, scope: &Scope) -> Self {
        let (candidates, removed): (Vec<_>, _) = if scope.everything {
            let gone = old.reports().filter(|(island, _)| new.get(&island.name).is_none());
            (new.reports().collect(), gone.map(|(island, _)| Arc::clone(island)).collect())
        } else {
            (scope.islands.iter().filter_map(|name| new.get(name)).collect(), Vec::new())
        };
        let updated = candidates.into_iter().filter(|held| old.get(&held.0.name) != Some(*held));
        let notices = |&(relay, reading, at): &(&str, &Reading, Moment)| {
            (relay.into(), (reading.notices.iter().map(ToString::to_string).collect(), at))
        };
        Self {
            updated: updated.map(|(island, report)| (Arc::clone(island), *report)).collect(),
            removed,
            notices: scope.dumps.iter().map(notices).collect(),
            relays: (new.relays != old.relays).then(|| new.relays.clone()),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.updated.is_empty() && self.removed.is_empty() && self.relays.is_none()
    }

    pub(super) fn store(&self, database: &Database) -> Result<()> {
        self.removed.iter().try_for_each(|island| database.delete_report(&island.name))?;
        self.updated.iter().try_for_each(|(island, report)| database.put_report(island, report))?;
        self.relays.as_ref().map_or(Ok(()), |relays| database.put_relays(relays))
    }
}
