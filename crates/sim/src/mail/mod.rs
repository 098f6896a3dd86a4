//! The network of 2008: sensors → inbox → collector → mail scripts → relays → HUDs.

mod letter;
mod relay;
mod station;

use std::ops::Range;
use std::time::Duration;

use islewatch_core::Moment;
use islewatch_core::wire::Dump;

pub use relay::Relay;
pub use station::{INBOX_SIZE, MAIL_SCRIPTS, Station};

use crate::event_queue::EventQueue;
use crate::packet::{Node, PacketKind};
use crate::scenario::{Incident, Scenario};
use crate::seeded_rng::{RngStream, SeededRng};
use crate::sensor::Version;
use crate::setup::Setup;
use crate::simulation::share_of;
use crate::world::World;
use letter::Letter;

pub const HUDS_PER_RELAY: usize = 2;
const TRANSIT: Range<Duration> = Duration::from_secs(1)..Duration::from_secs(5);
const RELAY_ASKS_EVERY: Duration = Duration::from_secs(30);
const HUD_ASKS_EVERY: Duration = Duration::from_secs(60);
const MOST_STATIONS: usize = 3;

/// The collectors, the relays, and the mail between them.
pub struct MailNetwork {
    /// One, or one for each section when the collector is split.
    pub stations: Vec<Station>,
    pub relays: Vec<Relay>,
    queue: EventQueue<Event>,
    /// Kept apart from the relays' rng, so that reports arrive alike however many stations there are.
    report_rng: SeededRng,
    relay_rng: SeededRng,
}

enum Event {
    SensorReports(usize),
    RelayAsks(usize),
    HudAsks(usize),
    ReachesInbox(usize, Letter),
    StationChecks(usize),
    ScriptSends { station: usize, script: usize, relay: usize, letter: Letter },
    ReachesRelay { station: usize, relay: usize, letter: Letter },
}

impl MailNetwork {
    pub(crate) fn new(world: &mut World, setup: &Setup) -> Self {
        let (mut report_rng, mut rng) = (
            SeededRng::new(setup.seed, RngStream::Reports),
            SeededRng::new(setup.seed, RngStream::Relays),
        );
        let mut queue = EventQueue::new();
        for (index, sensor) in world.sensors.iter().enumerate() {
            queue.plan(world.now + report_rng.up_to(sensor.period), Event::SensorReports(index));
        }

        let sections = world.layout.groups().len();
        let count = if setup.scenario == Some(Scenario::SplitCollector) {
            sections.min(MOST_STATIONS)
        } else {
            1
        };
        let mut stations = Vec::new();
        for index in 0..count {
            let end = if index + 1 == count { sections } else { index + 1 };
            stations.push(Station::start(index, index..end, world, &mut rng));
            queue.plan(world.now, Event::StationChecks(index));
        }

        let mut relays = Vec::new();
        for (index, &version) in setup.relays.iter().enumerate() {
            relays.push(Relay::new(index, version, count, &mut rng));
            queue.plan(world.now + rng.up_to(RELAY_ASKS_EVERY), Event::RelayAsks(index));
        }
        for hud in 0..relays.len() * HUDS_PER_RELAY {
            queue.plan(world.now + rng.up_to(HUD_ASKS_EVERY), Event::HudAsks(hud));
        }
        Self { stations, relays, queue, report_rng, relay_rng: rng }
    }

    /// Every station's sections, joined.
    pub(crate) fn dump(&self, now: Moment) -> Dump {
        Dump {
            sections: self.stations.iter().flat_map(|station| station.dump(now).sections).collect(),
        }
    }

    pub(crate) fn apply(&mut self, incident: Incident, world: &mut World) {
        let stations = self.stations.iter_mut();
        match incident {
            Incident::Offline | Incident::Online => {
                stations.for_each(|station| station.online = incident == Incident::Online)
            }
            Incident::Reset => stations.for_each(|station| station.reset(world)),
            Incident::Upgrade(percent) => {
                share_of(&mut self.relays, percent).for_each(|it| it.version = Version::New)
            }
            _ => {}
        }
    }

    pub(crate) fn next_due(&self) -> Moment {
        self.queue.next_due()
    }

    pub(crate) fn advance(&mut self, world: &mut World) {
        let Some((now, event)) = self.queue.pop() else { return };
        match event {
            Event::SensorReports(sensor) => self.report(sensor, world),
            Event::RelayAsks(relay) => self.query(relay, world),
            Event::HudAsks(hud) => {
                let relay = hud / HUDS_PER_RELAY;
                if let Some(cache) = self.relays[relay].cache() {
                    world.note(PacketKind::Reading, Node::Relay(relay), Node::Hud(hud), cache);
                }
                self.queue.plan(now + HUD_ASKS_EVERY, Event::HudAsks(hud));
            }
            Event::ReachesInbox(station, letter) => self.stations[station].deliver(letter, world),
            Event::StationChecks(station) => self.check(station, now),
            Event::ScriptSends { station, script, relay, letter } => {
                world.note(
                    PacketKind::Dump,
                    Node::MailScript(script),
                    Node::Relay(relay),
                    letter.text.clone(),
                );
                self.queue.plan(
                    now + self.relay_rng.within(TRANSIT),
                    Event::ReachesRelay { station, relay, letter },
                );
            }
            Event::ReachesRelay { station, relay, letter } => {
                self.relays[relay].receive(station, &letter)
            }
        }
    }

    fn report(&mut self, index: usize, world: &mut World) {
        let sensor = &world.sensors[index];
        self.queue.plan(world.now + sensor.period, Event::SensorReports(index));
        if sensor.alive {
            let station = sensor.section.min(self.stations.len() - 1);
            let text = format!("{}{}", sensor.header, world.report(index));
            let letter = Letter::new(Node::Sensor(index), world.now, &text);
            world.note(PacketKind::Report, letter.from, Node::Inbox(station), letter.text.clone());
            self.queue.plan(
                world.now + self.report_rng.within(TRANSIT),
                Event::ReachesInbox(station, letter),
            );
        }
    }

    fn query(&mut self, relay: usize, world: &mut World) {
        self.queue.plan(world.now + RELAY_ASKS_EVERY, Event::RelayAsks(relay));
        for station in 0..self.stations.len() {
            let letter = Letter::new(Node::Relay(relay), world.now, &self.relays[relay].query());
            world.note(PacketKind::Query, letter.from, Node::Inbox(station), letter.text.clone());
            self.queue.plan(
                world.now + self.relay_rng.within(TRANSIT),
                Event::ReachesInbox(station, letter),
            );
        }
    }

    fn check(&mut self, index: usize, now: Moment) {
        let station = &mut self.stations[index];
        if let Some(query) = station.check()
            && let Some(relay) = self.relays.iter().position(|relay| relay.key == query.relay)
        {
            let (script, at, letter) = station.answer(&query, now);
            self.queue.plan(at, Event::ScriptSends { station: index, script, relay, letter });
        }
        self.queue.plan(now + station.checks_every(), Event::StationChecks(index));
    }
}
