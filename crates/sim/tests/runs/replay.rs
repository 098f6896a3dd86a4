use islewatch_sim::{Incident, Traced, seed_from};

use super::*;

#[test]
fn a_run_is_the_same_however_it_is_sliced() {
    for (scenario, transport) in
        Scenario::ALL.into_iter().flat_map(|it| Transport::ALL.map(|transport| (it, transport)))
    {
        let setup = Setup::new(5, transport, Some(scenario));
        let (mut whole, mut sliced) = (start(&setup), start(&setup));
        whole.run_for(HOUR);
        while sliced.now() < whole.now() {
            sliced.step(whole.now());
            sliced.run_until((sliced.now() + 7 * SECOND / 3).min(whole.now()));
        }
        assert_eq!(sliced.log().latest(), whole.log().latest(), "{setup:?}");
        assert_eq!(sliced.served(), whole.served(), "{setup:?}");
    }
}

#[test]
fn tracing_a_run_does_not_change_it() {
    let setup = Setup::new(5, Transport::Mail, Some(Scenario::CollectorOffline));
    let (mut plain, mut traced) =
        (start(&setup), Traced::new(Arc::new(Layout::built_in()), &setup));
    plain.run_for(HOUR);
    traced.step();
    while traced.run_towards(plain.now()) {}
    assert_eq!(traced.simulation().log().latest(), plain.log().latest());
    assert_eq!(traced.samples().back().unwrap().true_residents, plain.true_residents());
}

#[test]
fn different_seeds_give_different_runs() {
    let seeds = SEEDS.chain(["", "mauve", "Mauve", "-1"].map(seed_from));
    let dumps: std::collections::BTreeSet<_> =
        seeds.map(|seed| ordinary(seed, Transport::Mail).served()).collect();
    assert_eq!(dumps.len(), SEEDS.count() + 4);
}

#[test]
fn once_the_incidents_stop_the_picture_becomes_whole() {
    use Incident::*;
    let incidents =
        [Offline, Online, Reset, Rush, BusiestSensorDies, SensorsRepaired, Upgrade(50), GridRoll];
    for (seed, transport) in
        SEEDS.flat_map(|seed| Transport::ALL.map(|transport| (seed, transport)))
    {
        let mut simulation = ordinary(seed, transport);
        let luck = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        for digit in (0..20).map(|place| (luck >> (3 * place)) as usize % 8) {
            simulation.inject(incidents[digit]);
            simulation.run_for(20 * SECOND * digit as u32);
        }
        simulation.inject(Online);
        simulation.inject(SensorsRepaired);
        simulation.run_for(if transport == Transport::Mail { 5 * MINUTE } else { 90 * MINUTE });
        assert_eq!(reporting(&simulation), 70, "seed {seed}, {transport:?}");
    }
}
