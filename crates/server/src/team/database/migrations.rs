//! The steps from an empty database to the current schema.

use rusqlite_migration::M;

/// Add to the end. A migration that has been released never changes.
pub const ALL: &[M] =
    &[M::up(include_str!("v1.sql")), M::up(include_str!("v2.sql")), M::up(include_str!("v3.sql"))];
