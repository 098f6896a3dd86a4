use islewatch_sim::http::ScriptState;
use islewatch_sim::{Incident, Node, PacketKind, START, Traced};

use super::*;

/// The most registration requests in ten seconds of a grid roll.
fn peak_load(seed: u64, scenario: Scenario) -> u32 {
    let setup = Setup::new(seed, Transport::Http, Some(scenario));
    let mut trace = Traced::new(Arc::new(Layout::built_in()), &setup);
    while trace.run_towards(START + 40 * MINUTE) {}
    let registered: Vec<_> = trace.samples().iter().map(|sample| sample.registered).collect();
    let lowest =
        registered.iter().position(|&it| it <= 35).expect("the roll takes half of them down");
    assert!(
        registered[lowest..].contains(&70),
        "seed {seed}, {scenario:?}: not every object registered"
    );
    trace.samples().iter().map(|sample| sample.registrations).max().unwrap()
}

#[test]
fn after_a_grid_roll_every_object_registers_and_backoff_lowers_the_peak_load() {
    for seed in SEEDS {
        let (with, without) = (
            peak_load(seed, Scenario::GridRoll),
            peak_load(seed, Scenario::GridRollWithoutBackoff),
        );
        assert!(with * 2 < without, "seed {seed}: {with} with backoff, {without} without");
    }
}

#[test]
fn a_grid_roll_meets_every_kind_of_refusal() {
    let mut simulation = playing(1, Scenario::GridRollWithoutBackoff);
    let mut refusals = std::collections::BTreeSet::new();
    watch(&mut simulation, 10 * MINUTE, SECOND / 4, |now| {
        refusals.extend(
            now.log()
                .of(PacketKind::Refusal)
                .map(|it| it.text.split(' ').next().unwrap().to_owned()),
        );
    });
    assert_eq!(Vec::from_iter(refusals), ["429", "503", "NULL_KEY", "URL_REQUEST_DENIED"]);
}

#[test]
fn retries_double_from_30_seconds_up_to_two_hours() {
    let mut simulation = ordinary(1, Transport::Http);
    simulation.inject(Incident::Offline);
    let (mut tries, end) = (Vec::new(), simulation.now() + 7 * HOUR);
    while simulation.now() < end {
        simulation.step(end);
        tries.extend(
            simulation
                .log()
                .of(PacketKind::Report)
                .take(1)
                .filter(|it| it.from == Node::Sensor(0))
                .map(|it| it.sent),
        );
    }
    tries.dedup();
    tries.retain(|&at| at > START);
    let waits: Vec<_> = tries.windows(2).map(|pair| pair[1].since(pair[0]).as_secs()).collect();
    let fixed = [30, 60, 120, 240, 480, 960, 1920, 3840, 7200, 7200];
    assert_eq!(waits.len(), fixed.len(), "{waits:?}");
    assert!(
        waits.iter().zip(fixed).all(|(wait, fixed)| (fixed..=fixed + 10).contains(wait)),
        "{waits:?}"
    );
}

#[test]
fn an_object_that_changes_region_or_owner_registers_a_new_url() {
    let mut simulation = ordinary(1, Transport::Http);
    let before = http_of(&simulation).server.registration_requests;
    simulation.run_for(24 * HOUR);
    assert!((10..50).contains(&(http_of(&simulation).server.registration_requests - before)));
    let urls: std::collections::BTreeSet<_> =
        simulation.log().of(PacketKind::Registration).map(|it| &it.text).collect();
    assert!(
        urls.len() > 20 && urls.iter().all(|it| it.starts_with("POST /register?http%3A%2F%2F"))
    );
}

#[test]
fn a_change_reaches_the_server_within_a_scan() {
    for seed in SEEDS {
        let mut simulation = ordinary(seed, Transport::Http);
        let mut steady: Vec<_> = simulation.sensors().map(|(_, crowd)| (crowd, 0)).collect();
        watch(&mut simulation, 5 * MINUTE, SECOND, |now| {
            let shown = cells(now, &now.served().unwrap());
            for (index, (sensor, crowd)) in now.sensors().enumerate() {
                let is_up = http_of(now).objects[index].state == ScriptState::Operational;
                steady[index] = (
                    crowd,
                    if is_up && steady[index].0 == crowd { steady[index].1 + 1 } else { 0 },
                );
                assert!(
                    steady[index].1 < 15 || shown[index] == Some(sensor.count(crowd)),
                    "seed {seed}"
                );
            }
        });
    }
}
