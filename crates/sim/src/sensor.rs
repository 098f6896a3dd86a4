//! The object that counts one island.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::wire::{Header, Notify};
use islewatch_core::{Count, Island};

use crate::islands::Site;
use crate::people::Crowd;
use crate::seeded_rng::SeededRng;

/// Short of four minutes by the time a report takes to be delivered and read.
const PERIOD: std::ops::Range<Duration> = Duration::from_secs(180)..Duration::from_secs(230);

/// The object that counts the avatars on one island.
pub struct Sensor {
    pub island: Arc<Island>,
    pub version: Version,
    pub alive: bool,
    pub(crate) slot: usize,
    pub(crate) section: usize,
    /// How often it reports by mail, or repeats an unchanged count over HTTP.
    pub(crate) period: Duration,
    /// What the grid puts before its mail.
    pub(crate) header: String,
}

/// Old sensors and relays know nothing of mentors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Old,
    New,
}

impl Sensor {
    pub(crate) fn new(site: &Site, old_share: f64, rng: &mut SeededRng) -> Self {
        let Island { name, region, .. } = &*site.island;
        Self {
            island: Arc::clone(&site.island),
            version: if rng.chance(old_share) { Version::Old } else { Version::New },
            alive: true,
            slot: site.slot,
            section: site.section,
            period: rng.within(PERIOD),
            header: header(&format!("ResCtr {name}"), region.as_ref().unwrap_or(name), rng)
                .to_string(),
        }
    }

    /// What it makes of the people on its island.
    pub fn count(&self, crowd: Crowd) -> Count {
        Count {
            residents: crowd.residents,
            mentors: (self.version == Version::New).then_some(crowd.mentors),
        }
    }

    /// Its `NOTIFY`, without a header.
    pub(crate) fn report(&self, crowd: Crowd) -> Notify {
        Notify::new(&self.island.name, self.count(crowd))
    }
}

/// The header of an object that stands somewhere in `region`.
pub(crate) fn header(object_name: &str, region: &str, rng: &mut SeededRng) -> Header {
    let corner = [(); 2].map(|()| (900 + rng.index(160) as u32) * 256);
    let [x, y] = [(); 2].map(|()| 100 + rng.index(60) as u16);
    Header {
        object_name: Some(object_name.into()),
        region: Some(region.into()),
        corner: Some(corner),
        position: Some([x, y, 22]),
        shard: None,
    }
}
