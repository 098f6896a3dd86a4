//! One run: the world, a network and a scenario, moved on together.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::wire::Dump;
use islewatch_core::{Collector, Island, Layout, Moment, Report};

use crate::event_queue::EventQueue;
use crate::http::HttpNetwork;
use crate::mail::MailNetwork;
use crate::packet::Log;
use crate::people::Crowd;
use crate::scenario::{Incident, Scenario};
use crate::sensor::{Sensor, Version};
use crate::setup::{Setup, Transport};
use crate::world::World;

/// How much of the time before its start a run can show.
pub(crate) const PROLOGUE: Duration = Duration::from_mins(5);
/// The network is switched on this long before that, so that every island has reported by then.
const WARM_UP: Duration = Duration::from_mins(8);

/// One run. How it is cut into calls of [`run_until`](Self::run_until) makes no difference to it.
pub struct Simulation {
    world: World,
    network: Network,
    script: EventQueue<Incident>,
}

/// The state of whichever network carries the counts.
pub enum Network {
    Mail(MailNetwork),
    Http(HttpNetwork),
}

impl Simulation {
    /// A run at its start, with the islands filled and the collector up to date.
    pub fn new(layout: Arc<Layout>, setup: &Setup) -> Self {
        let mut simulation = Self::at_prologue(layout, setup);
        simulation.run_until(setup.start);
        simulation
    }

    pub(crate) fn at_prologue(layout: Arc<Layout>, setup: &Setup) -> Self {
        let mut world = World::new(layout, setup, setup.start - PROLOGUE - WARM_UP);
        let network = match setup.transport {
            Transport::Mail => Network::Mail(MailNetwork::new(&mut world, setup)),
            Transport::Http => Network::Http(HttpNetwork::new(&world, setup)),
        };
        let mut simulation = Self { world, network, script: EventQueue::new() };
        for (after, incident) in setup.scenario.map(Scenario::script).unwrap_or_default() {
            simulation.script.plan(setup.start + Scenario::LEAD_IN + after, incident);
        }
        simulation.run_until(setup.start - PROLOGUE);
        simulation
    }

    pub fn now(&self) -> Moment {
        self.world.now
    }

    pub fn run_until(&mut self, end: Moment) {
        while self.advance(end) {}
        self.world.now = self.world.now.max(end);
    }

    pub fn run_for(&mut self, span: Duration) {
        self.run_until(self.now() + span);
    }

    /// Runs until the next packet is sent, or until `end`.
    pub fn step(&mut self, end: Moment) {
        let before = self.log().total();
        while self.log().total() == before {
            if !self.advance(end) {
                return self.run_until(end);
            }
        }
    }

    /// What a dashboard that asked now would be given. `None` if the server is down.
    pub fn served(&self) -> Option<Arc<str>> {
        match &self.network {
            Network::Mail(mail) => mail.relays.first()?.cache(),
            Network::Http(http) => http.server.online.then(|| self.dump().to_string().into()),
        }
    }

    /// What the collector holds, before any mail cuts or delays it.
    pub fn dump(&self) -> Dump {
        match &self.network {
            Network::Mail(mail) => mail.dump(self.now()),
            Network::Http(http) => http.server.collector.dump(self.now()),
        }
    }

    /// The latest report of each island that has reached a collector, fresh or not.
    pub fn reports(&self) -> impl Iterator<Item = (&Arc<Island>, Report)> {
        let collectors = match &self.network {
            Network::Mail(mail) => mail.stations.iter().map(|it| &it.collector).collect(),
            Network::Http(http) => vec![&http.server.collector],
        };
        let records = collectors.into_iter().flat_map(Collector::records);
        records.filter_map(|record| Some((&record.island, record.best(self.now())?)))
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.world.layout
    }

    /// Every sensor, with who is really on its island.
    pub fn sensors(&self) -> impl ExactSizeIterator<Item = (&Sensor, Crowd)> {
        self.world.sensors.iter().zip(self.world.people.crowds.iter().copied())
    }

    pub fn true_residents(&self) -> u32 {
        self.world.people.residents()
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    pub fn transport(&self) -> Transport {
        match self.network {
            Network::Mail(_) => Transport::Mail,
            Network::Http(_) => Transport::Http,
        }
    }

    /// Whether the collector or the server is up.
    pub fn is_online(&self) -> bool {
        match &self.network {
            Network::Mail(mail) => mail.stations.iter().all(|station| station.online),
            Network::Http(http) => http.server.online,
        }
    }

    pub fn log(&self) -> &Log {
        &self.world.log
    }

    pub fn inject(&mut self, incident: Incident) {
        let world = &mut self.world;
        match incident {
            Incident::Rush => world.people.rush(world.now),
            Incident::BusiestSensorDies => {
                let working = world
                    .sensors
                    .iter_mut()
                    .zip(&world.people.crowds)
                    .filter(|(sensor, _)| sensor.alive);
                if let Some((sensor, _)) = working.max_by_key(|(_, crowd)| crowd.residents) {
                    sensor.alive = false;
                }
            }
            Incident::SensorsRepaired => {
                world.sensors.iter_mut().for_each(|sensor| sensor.alive = true)
            }
            Incident::Upgrade(percent) => {
                share_of(&mut world.sensors, percent)
                    .for_each(|sensor| sensor.version = Version::New);
            }
            _ => {}
        }
        match &mut self.network {
            Network::Mail(mail) => mail.apply(incident, world),
            Network::Http(http) => http.apply(incident, world),
        }
    }

    /// Lets the next event happen, unless it is due after `end`.
    fn advance(&mut self, end: Moment) -> bool {
        let network = match &self.network {
            Network::Mail(mail) => mail.next_due(),
            Network::Http(http) => http.next_due(),
        };
        let people = self.world.people.next_due();
        let due = network.min(people).min(self.script.next_due());
        if due > end {
            return false;
        }
        self.world.now = due;
        if due == people {
            if let (Some(sensor), Network::Http(http)) =
                (self.world.people.advance(), &mut self.network)
            {
                http.notice_change(sensor, due);
            }
        } else if due == network {
            match &mut self.network {
                Network::Mail(mail) => mail.advance(&mut self.world),
                Network::Http(http) => http.advance(&mut self.world),
            }
        } else if let Some((_, incident)) = self.script.pop() {
            self.script.plan(due + Scenario::REPEATS_EVERY, incident);
            self.inject(incident);
        }
        true
    }
}

/// The first `percent` of `items`, rounded up.
pub(crate) fn share_of<T>(items: &mut [T], percent: u8) -> impl Iterator<Item = &mut T> {
    let count = (items.len() * usize::from(percent)).div_ceil(100);
    items.iter_mut().take(count)
}
