//! The four requirements that the wiki sets for the collector.

use islewatch_sim::{Incident, Node, PacketKind, Version};

use super::*;

#[test]
fn reqt_2_01_with_every_island_reporting_the_inbox_never_overflows() {
    for seed in SEEDS {
        let mut simulation =
            start(&Setup { every_island: true, ..Setup::new(seed, Transport::Mail, None) });
        let mut deepest = 0;
        watch(&mut simulation, 3 * HOUR, SECOND, |now| {
            deepest = deepest.max(mail_of(now).stations[0].waiting())
        });
        assert_eq!(reporting(&simulation), 201, "seed {seed}");
        assert_eq!(mail_of(&simulation).stations[0].bounced, 0, "seed {seed}");
        assert!((1..25).contains(&deepest), "seed {seed}: {deepest} mails waited");
    }
}

#[test]
fn reqt_2_02_split_collectors_give_the_same_dump_as_one() {
    let has_read_its_mail =
        |simulation: &Simulation| mail_of(simulation).stations.iter().all(|it| it.waiting() == 0);
    for seed in SEEDS {
        let with = |scenario| {
            start(&Setup {
                every_island: seed % 2 == 0,
                ..Setup::new(seed, Transport::Mail, scenario)
            })
        };
        let (mut whole, mut split) = (with(None), with(Some(Scenario::SplitCollector)));
        assert_eq!(mail_of(&split).stations.len(), 3);
        let mut compared = 0;
        watch(&mut whole, HOUR, 7 * SECOND, |whole| {
            split.run_until(whole.now());
            if has_read_its_mail(whole) && has_read_its_mail(&split) {
                let parts: Vec<_> = mail_of(&split)
                    .stations
                    .iter()
                    .map(|it| it.dump(split.now()).to_string())
                    .collect();
                assert_eq!(parts.join("!"), whole.dump().to_string(), "seed {seed}");
                compared += 1;
            }
        });
        assert!(compared > 50, "seed {seed}: only {compared} comparisons");
    }
}

#[test]
fn reqt_2_03_relays_answer_all_through_an_outage() {
    for seed in SEEDS {
        let mut simulation = ordinary(seed, Transport::Mail);
        simulation.inject(Incident::Offline);
        simulation.run_for(10 * SECOND);
        let caches: Vec<_> =
            mail_of(&simulation).relays.iter().map(|relay| relay.cache().unwrap()).collect();
        watch(&mut simulation, 2 * HOUR, MINUTE, |now| {
            let last_minute =
                now.log().of(PacketKind::Reading).filter(|it| now.now().since(it.sent) < MINUTE);
            let served = last_minute
                .filter(|it| matches!(it.from, Node::Relay(relay) if it.text == caches[relay]));
            assert_eq!(served.count(), 6, "seed {seed}: every HUD is served every minute");
        });
    }
}

#[test]
fn reqt_2_03_after_a_reset_every_live_sensor_is_back_within_4_minutes() {
    for (seed, transport) in
        SEEDS.flat_map(|seed| Transport::ALL.map(|transport| (seed, transport)))
    {
        let mut simulation = ordinary(seed, transport);
        simulation.inject(Incident::BusiestSensorDies);
        simulation.run_for(10 * MINUTE + 17 * SECOND * seed as u32);
        simulation.inject(Incident::Reset);
        assert_eq!(reporting(&simulation), 0);
        simulation.run_for(4 * MINUTE);
        assert_eq!(reporting(&simulation), 69, "seed {seed}, {transport:?}");
    }
}

#[test]
fn reqt_2_04_every_mix_of_versions_gives_right_resident_counts() {
    let relays = vec![Version::New, Version::Old];
    for (seed, old_sensors) in
        SEEDS.flat_map(|seed| [0.0, 0.1, 0.5, 0.9, 1.0].map(|share| (seed, share)))
    {
        let setup = Setup {
            old_sensors,
            relays: relays.clone(),
            ..Setup::new(seed, Transport::Mail, None)
        };
        let mut simulation = start(&setup);

        // Who was really there at each sensor's reports of the last five minutes.
        let mut counted = vec![Vec::new(); simulation.sensors().len()];
        let end = simulation.now() + 5 * MINUTE;
        while simulation.now() < end {
            simulation.step(end);
            for report in
                simulation.log().of(PacketKind::Report).take_while(|it| it.sent == simulation.now())
            {
                let Node::Sensor(index) = report.from else { panic!("only sensors report") };
                counted[index].push(simulation.sensors().nth(index).unwrap().1);
            }
        }

        for relay in &mail_of(&simulation).relays {
            let shown = cells(&simulation, &relay.cache().unwrap());
            for (((sensor, _), cell), counted) in simulation.sensors().zip(shown).zip(&counted) {
                let both_new = sensor.version == Version::New && relay.version == Version::New;
                let expected = |crowd: &islewatch_sim::Crowd| {
                    let count = Count {
                        residents: crowd.residents,
                        mentors: both_new.then_some(crowd.mentors),
                    };
                    // The old form cannot tell an empty island from a silent one.
                    (relay.version == Version::New || crowd.residents > 0).then_some(count)
                };
                assert!(
                    counted.iter().any(|crowd| expected(crowd) == cell),
                    "seed {seed}: {} shows {cell:?}",
                    sensor.island.name
                );
            }
        }
    }
}
