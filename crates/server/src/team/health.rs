//! Whether the database takes writes.

use std::mem;
use std::sync::Mutex;

/// A kind of write. Each has its own health, so that a stored report cannot hide that history fails.
#[derive(Clone, Copy)]
pub enum Stored {
    Reports,
    History,
}

/// The error of the last write of each kind, if it failed.
#[derive(Default)]
pub struct Health {
    faults: Mutex<[Option<String>; 2]>,
}

impl Health {
    /// Why the last write of either kind failed, if it did.
    pub fn fault(&self) -> Option<String> {
        self.faults.lock().unwrap().iter().flatten().next().cloned()
    }

    /// Remembers how a write went, and logs only when that changes.
    pub fn note(&self, stored: Stored, outcome: anyhow::Result<()>) -> Result<(), String> {
        let outcome = outcome.map_err(|error| error.to_string());
        let mut faults = self.faults.lock().unwrap();
        let what = match stored {
            Stored::Reports => "reports",
            Stored::History => "history",
        };
        match (mem::replace(&mut faults[stored as usize], outcome.clone().err()), &outcome) {
            (None, Err(fault)) => tracing::error!("cannot write {what} to the database: {fault}"),
            (Some(_), Ok(())) => tracing::info!("writing {what} to the database again"),
            _ => {}
        }
        outcome
    }
}
