//! The people and the sensors of a run with no network, which is far quicker over weeks.

use std::sync::Arc;

use islewatch_core::wire::Dump;
use islewatch_core::{Layout, Moment};

use crate::setup::Setup;
use crate::world::World;

/// What the sensors count, as if every report arrived at once.
pub struct Headcount(World);

impl Headcount {
    /// Begins at the setup's start. Its scenario and its network play no part.
    pub fn new(layout: Arc<Layout>, setup: &Setup) -> Self {
        Self(World::new(layout, setup, setup.start))
    }

    /// Lets people come and go until `now`, and gives every sensor's count.
    pub fn dump_at(&mut self, now: Moment) -> Dump {
        let World { layout, people, sensors, .. } = &mut self.0;
        while people.next_due() <= now {
            people.advance();
        }
        let mut cells = vec![None; layout.islands().len()];
        for (sensor, &crowd) in sensors.iter().zip(&people.crowds) {
            cells[sensor.slot] = Some(sensor.count(crowd));
        }
        let sections = layout.groups().iter().map(|group| cells[group.slots.clone()].to_vec());
        Dump { sections: sections.collect() }
    }
}
