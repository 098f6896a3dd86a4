//! How fast the simulation runs, and how old the counts on a simulated board are.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use islewatch_core::{Layout, Moment, wire};
use islewatch_sim::{Setup, Simulation, Transport};

const WEEK: Duration = Duration::from_hours(7 * 24);

fn main() {
    for (name, transport) in [("mail", Transport::Mail), ("HTTP", Transport::Http)] {
        let setup = Setup::new(1, transport, None);
        println!("Simulate a week by {name}\t{} ms\t1000 ms", time_a_week(&setup).as_millis());

        let ages = ages_of_displayed_counts(&setup);
        let mean = ages.iter().sum::<Duration>() / ages.len() as u32;
        let right = ages.partition_point(Duration::is_zero) * 100 / ages.len();
        println!("Age of a displayed count by {name}, mean\t{:.1} s\t", mean.as_secs_f64());
        println!(
            "Age of a displayed count by {name}, 99th percentile\t{} s\t",
            ages[ages.len() * 99 / 100].as_secs()
        );
        println!("Displayed counts that are exact by {name}\t{right} %\t");
    }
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

/// For every occupied island in every second of a day: how long ago the resident count on
/// display was last the true one. Sorted.
fn ages_of_displayed_counts(setup: &Setup) -> Vec<Duration> {
    let layout = Arc::new(Layout::built_in());
    let mut simulation = Simulation::new(Arc::clone(&layout), setup);
    let slots: Vec<usize> =
        simulation.sensors().filter_map(|(sensor, _)| layout.find(&sensor.island.name)).collect();
    let mut last_true: Vec<[Option<Moment>; 101]> = vec![[None; 101]; slots.len()];
    let mut ages = Vec::new();
    for _ in 0..24 * 3600 {
        simulation.run_for(Duration::from_secs(1));
        let served = simulation.served().expect("nothing fails");
        let cells = wire::read_dump(&served, &layout).expect("a dump").dump.sections.concat();
        for (((_, crowd), &slot), last_true) in simulation.sensors().zip(&slots).zip(&mut last_true)
        {
            last_true[usize::from(crowd.residents)] = Some(simulation.now());
            let shown = cells.get(slot).copied().flatten().filter(|_| crowd.residents > 0);
            let held = shown.and_then(|count| last_true[usize::from(count.residents)]);
            ages.extend(held.map(|at| simulation.now().since(at)));
        }
    }
    ages.sort();
    ages
}
