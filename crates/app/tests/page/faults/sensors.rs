//! The simulation's sensors, whose reports may be lost, late, repeated or out of order.

use std::time::Duration;

use fastrand::Rng;
use islewatch_core::wire::{Header, Message, Notify, Scope};
use islewatch_core::{Count, Envelope, Layout, Moment};
use islewatch_sim::{Setup, Simulation, Transport};

use super::server::Server;
use crate::browser::STEP;

pub const REGIONS: usize = 6;
/// People come and go this much faster than in life, so that a short run has many episodes.
const HASTE: u32 = 10;
const NAMES: [&str; 6] = ["Hub", "hub", "Gate", "Café", "Cafe\u{301}", "Region 2"];

pub struct Sensors {
    simulation: Simulation,
    /// Each sensor's name, with the count that it last sent and when.
    senders: Vec<(String, Option<(Count, Moment)>)>,
    under_way: Vec<(Moment, Message, Envelope)>,
}

impl Sensors {
    pub fn new(seed: u64) -> Self {
        let names: Vec<String> = (0..REGIONS).map(|region| format!("Region {region}")).collect();
        let layout = Layout::from_csv(&format!("island\n{}", names.join("\n"))).unwrap();
        let simulation = Simulation::new(layout.into(), &Setup::new(seed, Transport::Http, None));
        Self {
            simulation,
            senders: names.into_iter().map(|name| (name, None)).collect(),
            under_way: Vec::new(),
        }
    }

    pub fn rename_one(&mut self, rng: &mut Rng) {
        self.senders[rng.usize(..REGIONS)] = (rng.choice(NAMES).unwrap().into(), None);
    }

    pub fn report(&mut self, server: &mut Server, has_faults: bool, rng: &mut Rng, now: Moment) {
        self.simulation.run_for(HASTE * STEP);
        for (region, (sensor, crowd)) in self.simulation.sensors().enumerate() {
            let (count, (name, sent)) = (sensor.count(crowd), &mut self.senders[region]);
            if sent
                .is_some_and(|(last, at)| last == count && now.since(at) < Duration::from_mins(3))
            {
                continue;
            }
            *sent = Some((count, now));
            let notify = Notify { scope: Some(Scope::Region), ..Notify::new(name, count) };
            let place = Header {
                region: Some(format!("Region {region}")),
                corner: Some([256, 256 * (1 + region as u32)]),
                ..Header::default()
            };
            let envelope =
                Envelope { sender: Some(region.to_string()), place, ..Envelope::at(now) };
            let copies = if has_faults { *rng.choice(&[0, 1, 1, 1, 1, 2]).unwrap() } else { 1 };
            for _ in 0..copies {
                let delay = Duration::from_secs(if has_faults && rng.u8(..5) == 0 {
                    rng.u64(..60)
                } else {
                    0
                });
                let message = Message::Reports(Notify::read_all(&notify.to_string()).unwrap());
                self.under_way.push((now + delay, message, envelope.clone()));
            }
        }
        for (_, message, envelope) in self.under_way.extract_if(.., |(arrives, ..)| *arrives <= now)
        {
            server.receive(&message, &envelope, now);
        }
    }
}
