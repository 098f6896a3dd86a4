//! Why stored history cannot be read.

/// The store belongs to a later release. Nothing in it is read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stored history was written by a newer Islewatch")]
pub struct NewerFormat;

/// Why one chunk cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is left as it is.
    Newer,
    /// It is set aside if its key is needed again.
    Damaged,
}
