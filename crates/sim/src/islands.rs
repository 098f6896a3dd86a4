//! Which islands have a sensor, and how popular each is.

use std::sync::Arc;

use islewatch_core::{Count, Island, Layout, wire};

use crate::seeded_rng::{RngStream, SeededRng};
use crate::setup::Setup;

/// Larger layouts get sensors on this many islands, spread evenly.
pub const MOST_SENSORS: usize = 1000;

/// The dump of 1 September 2008, from Lum Pfohl's HI-WA Occupancy Counter System.
const CENSUS: &str = include_str!("census.txt");
const NUMBERED_HELP_ISLAND_CAPACITY: u16 = 13;
const USUAL_CAPACITY: u16 = 100;
/// An island that was empty in the census still gets the odd visitor.
const LEAST_APPEAL: f64 = 0.1;
/// Makes up for those who are turned away from full islands.
const TURNED_AWAY: f64 = 1.06;

/// An island with a sensor on it.
pub(crate) struct Site {
    pub island: Arc<Island>,
    /// Its place among all the layout's islands.
    pub slot: usize,
    /// Which section of the dump it belongs to.
    pub section: usize,
    pub capacity: u16,
    /// How many residents it would hold on average, if there were room for all.
    pub appeal: f64,
}

/// On the built-in layout, the islands of the census. On any other, every named island,
/// each as popular as one of the census drawn by lot.
pub(crate) fn sites(layout: &Layout, setup: &Setup) -> Vec<Site> {
    let is_built_in = layout.is_built_in();
    let built_in = if is_built_in { layout } else { &Layout::built_in() };
    let census =
        wire::read_dump(CENSUS, built_in).expect("the census is a dump").dump.sections.concat();
    let counts: Vec<Count> = census.iter().flatten().copied().collect();
    let mut rng = SeededRng::new(setup.seed, RngStream::Islands);

    let has_names = layout.islands().iter().any(|island| !island.spare);
    let watched = |&slot: &usize| {
        !(has_names && layout.islands()[slot].spare)
            && (!is_built_in || setup.every_island || census[slot].is_some())
    };
    let slots: Vec<usize> = (0..layout.islands().len()).filter(watched).collect();
    let sensors = slots.len().min(MOST_SENSORS);
    let site = |slot: usize| {
        let island = Arc::clone(&layout.islands()[slot]);
        let known = if is_built_in { census[slot] } else { None };
        let typical = known.unwrap_or_else(|| counts[rng.index(counts.len())]);
        let is_numbered = is_built_in && island.name.starts_with("HI 2");
        let usual = if is_numbered { NUMBERED_HELP_ISLAND_CAPACITY } else { USUAL_CAPACITY };
        Site {
            slot,
            section: layout.groups().partition_point(|group| group.slots.end <= slot),
            capacity: island.capacity.unwrap_or(usual),
            appeal: (f64::from(typical.residents) * TURNED_AWAY).max(LEAST_APPEAL),
            island,
        }
    };
    (0..sensors).map(|nth| slots[nth * slots.len() / sensors]).map(site).collect()
}
