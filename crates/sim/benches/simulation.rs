//! How fast the simulation runs, and how old the counts on a simulated board are.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use islewatch_core::{Layout, Moment, wire};
use islewatch_sim::{Network, Setup, Simulation, Transport};

const WEEK: Duration = Duration::from_hours(7 * 24);

fn main() {
    for (name, transport) in [("mail", Transport::Mail), ("HTTP", Transport::Http)] {
        let setup = Setup::new(1, transport, None);
        println!("Simulate a week by {name}\t{} ms\t1000 ms", time_a_week(&setup).as_millis());

        let ages = ages_of_displayed_counts(&setup);
        println!("Age of a displayed count by {name}, median\t{} s\t", percentile(&ages, 50));
        println!("Age of a displayed count by {name}, oldest\t{} s\t", percentile(&ages, 100));

        let lags = lags_of_displayed_counts(&setup);
        let exact = lags.partition_point(Duration::is_zero) * 100 / lags.len();
        println!("Displayed counts that are exact by {name}\t{exact} %\t");
        println!(
            "Lag of a displayed count by {name}, 99th percentile\t{} s\t",
            percentile(&lags, 99)
        );
    }
}

fn percentile(sorted: &[Duration], percent: usize) -> u64 {
    sorted[(sorted.len() - 1) * percent / 100].as_secs()
}

/// The median of five.
fn time_a_week(setup: &Setup) -> Duration {
    let mut times = [(); 5].map(|()| {
        let began = Instant::now();
        let mut simulation = Simulation::new(Arc::new(Layout::built_in()), setup);
        simulation.run_for(WEEK);
        black_box(simulation.dump());
        began.elapsed()
    });
    times.sort();
    times[2]
}

/// For every island in every second of six hours: how long ago its sensor sent the count on
/// display. Sorted.
fn ages_of_displayed_counts(setup: &Setup) -> Vec<Duration> {
    let mut simulation = Simulation::new(Arc::new(Layout::built_in()), setup);
    let (mut sent_by_second, mut ages) = (BTreeMap::new(), Vec::new());
    for _ in 0..6 * 3600 {
        simulation.run_for(Duration::from_secs(1));
        let now = simulation.now();
        let written = match simulation.network() {
            Network::Mail(mail) => mail.relays[0].cached_at(),
            Network::Http(_) => Some(now),
        };
        sent_by_second
            .insert(now, Vec::from_iter(simulation.reports().map(|(_, it)| it.counted_at)));
        if let Some((_, sent)) = sent_by_second.range(..=written.expect("a cache")).next_back() {
            ages.extend(sent.iter().map(|&at| now.since(at)));
        }
    }
    ages.sort();
    ages
}

/// For every occupied island in every second of a day: how long ago the resident count on
/// display was last the true one. Sorted.
fn lags_of_displayed_counts(setup: &Setup) -> Vec<Duration> {
    let layout = Arc::new(Layout::built_in());
    let mut simulation = Simulation::new(Arc::clone(&layout), setup);
    let slots: Vec<usize> =
        simulation.sensors().filter_map(|(sensor, _)| layout.find(&sensor.island.name)).collect();
    let mut last_true: Vec<[Option<Moment>; 101]> = vec![[None; 101]; slots.len()];
    let mut lags = Vec::new();
    for _ in 0..24 * 3600 {
        simulation.run_for(Duration::from_secs(1));
        let served = simulation.served().expect("nothing fails");
        let cells = wire::read_dump(&served, &layout).expect("a dump").dump.sections.concat();
        for (((_, crowd), &slot), last_true) in simulation.sensors().zip(&slots).zip(&mut last_true)
        {
            last_true[usize::from(crowd.residents)] = Some(simulation.now());
            let shown = cells.get(slot).copied().flatten().filter(|_| crowd.residents > 0);
            let held = shown.and_then(|count| last_true[usize::from(count.residents)]);
            lags.extend(held.map(|at| simulation.now().since(at)));
        }
    }
    lags.sort();
    lags
}
