use super::key::{ISLAND_LANES, SUMS_LANE};
use crate::name_key;

/// Whose history is meant. An island is known by its name, wherever a layout puts it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Everything,
    Group(String),
    Island(String),
}

impl Subject {
    /// Empty for everything.
    pub fn name(&self) -> &str {
        match self {
            Self::Everything => "",
            Self::Group(name) | Self::Island(name) => name,
        }
    }

    /// Where its tracks are stored. Part of the stored format.
    pub(super) fn lane(&self) -> u32 {
        let Self::Island(name) = self else { return SUMS_LANE };
        let hash =
            name_key(name).bytes().fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % 65_521);
        ISLAND_LANES.start + hash % ISLAND_LANES.len() as u32
    }
}
