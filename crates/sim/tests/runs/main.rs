//! Whole runs, across many seeds. A failure names the seed that replays it.

mod http;
mod mail;
mod people;
mod replay;
mod requirements;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Count, Layout, wire};
use islewatch_sim::http::HttpNetwork;
use islewatch_sim::mail::MailNetwork;
use islewatch_sim::{Network, Scenario, Setup, Simulation, Transport};

const SEEDS: Range<u64> = 0..32;
const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

fn start(setup: &Setup) -> Simulation {
    Simulation::new(Arc::new(Layout::built_in()), setup)
}

fn ordinary(seed: u64, transport: Transport) -> Simulation {
    start(&Setup::new(seed, transport, None))
}

fn playing(seed: u64, scenario: Scenario) -> Simulation {
    start(&Setup::new(seed, Transport::Mail, Some(scenario)))
}

fn mail_of(simulation: &Simulation) -> &MailNetwork {
    let Network::Mail(mail) = simulation.network() else { panic!("not the mail network") };
    mail
}

fn http_of(simulation: &Simulation) -> &HttpNetwork {
    let Network::Http(http) = simulation.network() else { panic!("not the HTTP network") };
    http
}

/// How many islands the collector has a fresh report of.
fn reporting(simulation: &Simulation) -> usize {
    simulation.dump().sections.iter().flatten().flatten().count()
}

/// A dump's cell for each sensor, in the sensors' order.
fn cells(simulation: &Simulation, text: &str) -> Vec<Option<Count>> {
    let layout = simulation.layout();
    let cells = wire::read_dump(text, layout).unwrap().dump.sections.concat();
    let cell = |name: &str| cells.get(layout.find(name).unwrap()).copied().flatten();
    simulation.sensors().map(|(sensor, _)| cell(&sensor.island.name)).collect()
}

/// Runs for `span`, and calls `look` after every `interval`.
fn watch(
    simulation: &mut Simulation,
    span: Duration,
    interval: Duration,
    mut look: impl FnMut(&Simulation),
) {
    for _ in 0..span.as_millis() / interval.as_millis() {
        simulation.run_for(interval);
        look(simulation);
    }
}
