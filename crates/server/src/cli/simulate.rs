//! `islewatch simulate`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use islewatch_core::wire::Notify;
use islewatch_core::{Backoff, Moment};
use islewatch_sim::{DEFAULT_SEED, START, Scenario, Setup, Simulation, Transport, seed_from};
use reqwest::StatusCode;

use super::client::Inbox;
use crate::input;
use crate::provenance::Provenance;

const MAX_HOURS: f64 = 24.0 * 366.0;
/// With no pace to keep, one request carries this much simulated time.
const LONGEST_STEP: Duration = Duration::from_mins(3);
/// How often to come back to a server that says "later".
const MAX_RETRIES: usize = 6;

/// Run the simulated network and print its final dump, or drive a running server with it
#[derive(clap::Args)]
pub struct Options {
    /// A number or a word, as in the page's ?demo=SEED
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED.to_string())]
    seed: String,
    /// How long to simulate [default: 1, or with --to until stopped]
    #[arg(long, value_name = "H", value_parser = hours, allow_negative_numbers = true)]
    hours: Option<Duration>,
    /// A collector's address. Unless it ends in /in/KEY, the key comes from ISLEWATCH_KEY. That server records what it is sent as real
    #[arg(long, value_name = "URL")]
    to: Option<String>,
    /// Simulated seconds in a real one [default: 1, or with --hours as fast as the server takes them]
    #[arg(long, value_name = "N", requires = "to", value_parser = clap::value_parser!(u32).range(1..=3600))]
    speed: Option<u32>,
    /// [default: mail, unless the layout's dump would not fit in one]
    #[arg(long, value_parser = PossibleValuesParser::new(Transport::ALL.map(Transport::name)).map(|it| Transport::named(&it).expect("it is listed")))]
    network: Option<Transport>,
    /// Trouble that begins after 30 s
    #[arg(long, value_parser = PossibleValuesParser::new(Scenario::ALL.map(Scenario::name)).map(|it| Scenario::named(&it).expect("it is listed")))]
    scenario: Option<Scenario>,
    /// A layout CSV [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let inbox = options.to.as_deref().map(|to| Inbox::new(to, None)).transpose()?;
    let (layout, _) = input::layout(options.layout.as_deref())?;
    if let (Some(scenario), Some(network)) = (options.scenario, options.network)
        && let Some(needed) = scenario.needs().filter(|needed| *needed != network)
    {
        bail!("the scenario {} needs --network {}", scenario.name(), needed.name());
    }
    let transport = options.network.unwrap_or_else(|| Transport::suited_to(&layout));
    let setup = Setup::new(seed_from(&options.seed), transport, options.scenario);
    let mut simulation = Simulation::new(layout.into(), &setup);
    match (&inbox, options.hours) {
        (None, hours) => simulation.run_for(hours.unwrap_or(Duration::from_hours(1))),
        (Some(to), Some(hours)) => drive(&mut simulation, to, START + hours, options.speed)?,
        (Some(to), None) => drive(&mut simulation, to, Moment::NEVER, options.speed.or(Some(1)))?,
    }
    Ok(writeln!(io::stdout(), "{}", simulation.dump())?)
}

/// Passes each report that reaches the simulated collector on to a real one.
///
/// It registers no URLs, because the server would try to call them.
fn drive(simulation: &mut Simulation, to: &Inbox, end: Moment, speed: Option<u32>) -> Result<()> {
    let mut passed_on = BTreeMap::new();
    loop {
        let began = Instant::now();
        let mut body = String::new();
        for (island, report) in simulation.reports() {
            if passed_on.insert(island.name.clone(), report.counted_at) != Some(report.counted_at) {
                body += &format!("{}\n", Notify::new(&island.name, report.count));
            }
        }
        if !body.is_empty() {
            post(to, &body)?;
        }
        if simulation.now() == START {
            eprintln!("Sending the reports of {} simulated sensors", simulation.sensors().len());
        }
        if simulation.now() == end {
            return Ok(());
        }
        let left = end.since(simulation.now());
        let step = speed
            .map_or(LONGEST_STEP, |speed| Duration::from_secs(speed.into()).min(LONGEST_STEP))
            .min(left);
        simulation.run_for(step);
        sleep(speed.map_or(Duration::ZERO, |speed| step / speed).saturating_sub(began.elapsed()));
    }
}

fn post(to: &Inbox, body: &str) -> Result<()> {
    let mut backoff = Backoff::BROWSER;
    for _ in 0..MAX_RETRIES {
        let reply = to.notify(&Provenance::default(), body.into())?;
        match reply.status {
            StatusCode::OK => return Ok(()),
            StatusCode::TOO_MANY_REQUESTS => {
                sleep(backoff.fail(reply.retry_after, fastrand::f64()))
            }
            _ => return Err(reply.refusal()),
        }
    }
    bail!("the collector is too busy: it said \"later\" {MAX_RETRIES} times in a row")
}

fn hours(text: &str) -> Result<Duration, String> {
    let hours = text.parse().ok().filter(|hours| (0.0..=MAX_HOURS).contains(hours));
    let hours: f64 =
        hours.ok_or(format!("expected a number from 0 to {MAX_HOURS}, such as 1.5"))?;
    Ok(Duration::from_secs((hours * 3600.0).round() as u64))
}
