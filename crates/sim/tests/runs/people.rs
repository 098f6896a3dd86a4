use islewatch_sim::{Incident, MOST_SENSORS, START};

use super::*;

#[test]
fn the_first_board_is_full_and_resembles_the_2008_dump() {
    let mut sums = [0; 4];
    for seed in SEEDS {
        for transport in Transport::ALL {
            let simulation = ordinary(seed, transport);
            assert_eq!(
                cells(&simulation, &simulation.served().unwrap()).iter().flatten().count(),
                70,
                "seed {seed}"
            );
        }
        for (_, crowd) in ordinary(seed, Transport::Mail).sensors() {
            let alone = if crowd.mentors == 0 { crowd.residents } else { 0 };
            let figures = [crowd.residents, crowd.mentors, alone, u16::from(alone > 0)];
            sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += u64::from(figure));
        }
    }
    // Residents, mentors, residents with no mentor, and the islands those are on.
    for (sum, real) in sums.into_iter().zip([319.0, 10.0, 212.0, 31.0]) {
        let mean = sum as f64 / SEEDS.count() as f64;
        assert!((0.75..1.3).contains(&(mean / real)), "{mean} against {real} in 2008");
    }
}

#[test]
fn afternoons_are_busier_than_nights_and_weekends_than_weekdays() {
    let mut simulation = ordinary(1, Transport::Mail);
    let mut hourly = Vec::new();
    watch(&mut simulation, 7 * 24 * HOUR, HOUR, |now| hourly.push(now.true_residents()));
    // The first figure is for 21:00 on Monday.
    let at_hour = |hour: usize| hourly.iter().skip((hour + 3) % 24).step_by(24).sum::<u32>();
    let on_day = |day: usize| hourly.iter().skip(day * 24 - 21).take(24).sum::<u32>();
    assert!(at_hour(14) * 2 > at_hour(2) * 3);
    assert!(on_day(5) * 10 > on_day(2) * 11);
}

#[test]
fn a_rush_fills_the_numbered_help_islands_but_never_past_13() {
    let mut simulation = ordinary(1, Transport::Mail);
    let before = simulation.true_residents();
    simulation.inject(Incident::Rush);
    let mut fullest = 0;
    watch(&mut simulation, 10 * MINUTE, SECOND, |now| {
        let numbered = now.sensors().filter(|(sensor, _)| sensor.island.name.starts_with("HI 2"));
        fullest =
            numbered.fold(fullest, |most, (_, crowd)| most.max(crowd.residents + crowd.mentors));
    });
    assert_eq!(fullest, 13);
    assert!(simulation.true_residents() > 2 * before);
}

#[test]
fn a_run_that_started_a_day_earlier_meets_the_same_people() {
    for seed in SEEDS {
        let setup = Setup::new(seed, Transport::Mail, None);
        let mut earlier =
            start(&Setup { start: START - 24 * HOUR, relays: Vec::new(), ..setup.clone() });
        earlier.run_until(START);
        assert!(
            earlier.true_residents().abs_diff(start(&setup).true_residents()) <= 3,
            "seed {seed}"
        );
    }
}

#[test]
fn the_smallest_layouts_are_readable_even_with_no_names() {
    for rows in ["Hub,1,Welcome Hub", "Hub,1,A\nGate,1,B", "Hub,2,"] {
        let layout = Arc::new(Layout::from_csv(&format!("group,slot,island\n{rows}\n")).unwrap());
        for seed in SEEDS {
            let mut simulation =
                Simulation::new(Arc::clone(&layout), &Setup::new(seed, Transport::Mail, None));
            watch(&mut simulation, HOUR, MINUTE, |now| {
                let shown = cells(now, &now.served().unwrap());
                assert!(
                    !shown.is_empty() && shown.iter().all(Option::is_some),
                    "{rows}, seed {seed}: {:?}",
                    now.served()
                );
            });
        }
    }
}

#[test]
fn any_layout_gets_a_full_first_board() {
    for (islands, groups) in [(1, 1), (7, 2), (150, 5), (400, 3), (5000, 4)] {
        let rows =
            (0..islands).map(|it| format!("G{},{},Ísland {it},4\n", it % groups, it / groups + 1));
        let layout =
            Layout::from_csv(&format!("group,slot,island,capacity\n{}", rows.collect::<String>()))
                .unwrap();
        let setup = Setup::new(1, Transport::suited_to(&layout), None);
        let simulation = Simulation::new(Arc::new(layout), &setup);
        let shown = cells(&simulation, &simulation.served().unwrap());
        assert_eq!(shown.iter().flatten().count(), MOST_SENSORS.min(islands), "{islands} islands");
        assert!(shown.iter().flatten().all(|count| count.residents <= 4));
    }
}
