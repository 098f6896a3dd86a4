//! Tiles added up.

use crate::{Need, Tile};

/// The sums of the tiles that are tallied, and how many are not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub residents: u32,
    /// Only those that sensors could count: see `mentors_unknown`.
    pub mentors: u32,
    /// Residents on islands known to have no mentor.
    pub without_mentor: u32,
    pub reporting: u32,
    /// Reporting islands whose sensors do not count mentors.
    pub mentors_unknown: u32,
    /// Islands that should report, and have no fresh report.
    pub not_reporting: u32,
    pub stale: u32,
    /// Islands with no report.
    pub silent: u32,
}

impl Totals {
    pub fn of(tiles: &[Tile]) -> Self {
        let mut totals = Self::default();
        for tile in tiles {
            totals.not_reporting += u32::from(tile.is_not_reporting());
            totals.stale += u32::from(tile.is_stale());
            totals.silent += u32::from(tile.report.is_none());
            if let Some(count) = tile.tallied() {
                let residents = u32::from(count.residents);
                totals.reporting += 1;
                totals.residents += residents;
                totals.mentors += u32::from(count.mentors.unwrap_or(0));
                totals.mentors_unknown += u32::from(count.mentors.is_none());
                totals.without_mentor += if count.need() == Need::Alone { residents } else { 0 };
            }
        }
        totals
    }

    /// Whether any island that reports can count mentors.
    pub fn knows_mentors(&self) -> bool {
        self.mentors_unknown < self.reporting
    }
}
