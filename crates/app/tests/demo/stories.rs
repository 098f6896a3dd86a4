//! Each scenario's sentence against its run. The numbers come from the sentences themselves.

use std::ops::Range;

use islewatch_app::demo::{LineKind, RunChart, Story, stages};
use islewatch_core::{Delivery, Feed, Freshness};
use islewatch_sim::Transport::{Http, Mail};
use islewatch_sim::{
    Network, PacketKind, SAMPLE_EVERY, START, Scenario, Setup, Traced, Transport, Version,
};

use super::*;

const SEEDS: Range<u64> = 0..4;
/// From the start of a run to its trouble.
const LEAD_IN: Duration = Duration::from_secs(30);

/// The numbers in a scenario's sentence, in order.
fn promised<const N: usize>(scenario: Scenario, transport: Transport) -> [u32; N] {
    let sentence = Story::of(Some(scenario), transport).watch_for;
    let numbers: Vec<u32> = sentence.split(' ').filter_map(|word| word.parse().ok()).collect();
    numbers.try_into().expect(sentence)
}

/// What `look` sees at each poll in the 45 minutes from the trouble on.
struct Seen<T>(Vec<T>);

impl<T> Seen<T> {
    fn in_run(setup: &Setup, mut look: impl FnMut(&Traced) -> T) -> Self {
        let mut run = Traced::new(Arc::new(Layout::built_in()), setup);
        let mut seen = Vec::new();
        while run.run_towards(START + 45 * MINUTE) {
            seen.push(look(&run));
        }
        Self(seen.split_off(polls(LEAD_IN) - 1))
    }

    fn at(&self, time: Duration) -> &T {
        &self.0[polls(time)]
    }

    /// From the first poll at which something holds to the first after the last.
    fn during(&self, holds: impl Fn(&T) -> bool) -> Range<Duration> {
        let first = self.0.iter().position(&holds).expect("it never holds");
        let last = self.0.iter().rposition(&holds).expect("it holds once");
        SAMPLE_EVERY * first as u32..SAMPLE_EVERY * (last as u32 + 1)
    }
}

fn polls(time: Duration) -> usize {
    (time.as_secs() / SAMPLE_EVERY.as_secs()) as usize
}

fn runs(scenario: Scenario, transport: Transport) -> impl Iterator<Item = Setup> {
    SEEDS.map(move |seed| Setup::new(seed, transport, Some(scenario)))
}

fn is_troubled(run: &Traced, stage: &str) -> bool {
    stages(run.simulation()).iter().any(|it| it.name == stage && it.is_troubled)
}

/// How many islands the collector has a fresh report of.
fn collected(run: &Traced) -> usize {
    run.simulation().dump().sections.iter().flatten().flatten().count()
}

/// When a board that polls the run is not live.
fn not_live(setup: &Setup) -> Range<Duration> {
    let mut feed = Feed::new(Arc::new(Layout::built_in()), 1);
    let freshness = Seen::in_run(setup, |run| {
        let now = run.simulation().now();
        match run.served() {
            Some(text) => _ = feed.receive(0, text, Delivery::polled(SAMPLE_EVERY), now),
            None => feed.source_mut(0).fail(now),
        }
        Freshness::of(feed.sources(), &feed.board(now), now)
    });
    freshness.during(|&it| it != Freshness::Live)
}

#[test]
fn collector_offline_by_mail() {
    let [down, unchanged] = promised(Scenario::CollectorOffline, Mail).map(|it| MINUTE * it);
    for setup in runs(Scenario::CollectorOffline, Mail) {
        let offline = Seen::in_run(&setup, |run| is_troubled(run, "collector"));
        assert_eq!(offline.during(|&it| it), Duration::ZERO..down);
        let bounces =
            Seen::in_run(&setup, |run| run.simulation().log().of(PacketKind::Refusal).count());
        assert!(*bounces.at(down) > 0);
        let served = Seen::in_run(&setup, |run| run.served().cloned());
        assert_eq!(served.at(MINUTE), served.at(down));
        assert!(not_live(&setup).start.abs_diff(unchanged) < MINUTE, "{setup:?}");
    }
}

#[test]
fn collector_offline_by_http() {
    let [down, noticed, more] = promised(Scenario::CollectorOffline, Http);
    for setup in runs(Scenario::CollectorOffline, Http) {
        let offline = Seen::in_run(&setup, |run| run.served().is_none());
        assert_eq!(offline.during(|&it| it), Duration::ZERO..MINUTE * down);
        assert!(not_live(&setup).start <= SECOND * noticed);
        let all_back = Seen::in_run(&setup, collected).during(|&it| it < 70).end - MINUTE * down;
        assert!((MINUTE * more / 2..=MINUTE * more).contains(&all_back), "{all_back:?}");
    }
}

#[test]
fn collector_reset() {
    for transport in Transport::ALL {
        let [minutes] = promised(Scenario::CollectorReset, transport);
        for setup in runs(Scenario::CollectorReset, transport) {
            let islands = Seen::in_run(&setup, collected);
            assert_eq!([islands.at(Duration::ZERO), islands.at(MINUTE * minutes)], [&0, &70]);
        }
    }
}

#[test]
fn rush() {
    let [lasts] = promised(Scenario::Rush, Mail).map(|it| MINUTE * it);
    for seed in SEEDS {
        let [by_mail, by_http] = [Mail, Http].map(|transport| {
            let setup = Setup::new(seed, transport, Some(Scenario::Rush));
            let samples = Seen::in_run(&setup, |run| *run.samples().back().unwrap());
            let truth = |time| samples.at(time).true_residents;
            assert!(
                truth(lasts) > truth(Duration::ZERO) * 3 / 2 && truth(2 * lasts) < truth(lasts)
            );
            let behind = samples.0[..polls(lasts)].iter().map(|sample| {
                i64::from(sample.true_residents) - i64::from(sample.displayed.unwrap().residents)
            });
            behind.sum::<i64>()
        });
        assert!(0 < by_http && by_http < by_mail, "seed {seed}");
    }
}

#[test]
fn dead_sensor() {
    for transport in Transport::ALL {
        let [stops, stands] = promised(Scenario::DeadSensor, transport).map(|it| MINUTE * it);
        for setup in runs(Scenario::DeadSensor, transport) {
            let dead = Seen::in_run(&setup, |run| is_troubled(run, "sensors"));
            assert_eq!(dead.during(|&it| it), Duration::ZERO..stops);
            // Its last report was up to 4 minutes old, and its next takes as long.
            let missing = Seen::in_run(&setup, collected).during(|&islands| islands == 69);
            assert!((stands - 4 * MINUTE..=stands + SAMPLE_EVERY).contains(&missing.start));
            assert!((stops..=stops + 4 * MINUTE).contains(&missing.end), "{setup:?}");
        }
    }
}

#[test]
fn rolling_upgrade() {
    for transport in Transport::ALL {
        let [takes] = promised(Scenario::RollingUpgrade, transport).map(|it| MINUTE * it);
        for setup in runs(Scenario::RollingUpgrade, transport) {
            let any_old = Seen::in_run(&setup, |run| {
                run.simulation().sensors().any(|(sensor, _)| sensor.version == Version::Old)
            });
            assert!((takes - MINUTE..=takes).contains(&any_old.during(|&it| it).end));
            let first_chart = Seen::in_run(&setup, |run| {
                let [counted, mentors] = RunChart::all_of(run, setup.scenario).remove(0).lines;
                assert_eq!(mentors.kind, LineKind::IslandsWithMentorsKnown);
                // An old relay cannot tell an empty island from a silent one.
                assert!(counted.latest() > Some(25));
                mentors.latest().unwrap()
            });
            let known = [0, 1, 2, 3, 5].map(|quarters| *first_chart.at(takes * quarters / 4));
            assert!(
                known.is_sorted_by(|a, b| a < b) && known[0] == 0 && known[4] == 70,
                "{known:?}"
            );
        }
    }
}

#[test]
fn split_collector() {
    let [collectors] = promised(Scenario::SplitCollector, Mail);
    for setup in runs(Scenario::SplitCollector, Mail) {
        let seen = Seen::in_run(&setup, |run| {
            let Network::Mail(mail) = run.simulation().network() else { panic!("not by mail") };
            (mail.stations.len() as u32, run.samples().back().unwrap().displayed.unwrap().islands)
        });
        assert!(seen.0.iter().all(|&it| it == (collectors, 70)));
    }
}

#[test]
fn grid_rolls() {
    let [most, per] = promised(Scenario::GridRoll, Http);
    let [times] = promised(Scenario::GridRollWithoutBackoff, Http);
    assert_eq!(SECOND * per, SAMPLE_EVERY);
    let is_throttled = |run: &Traced| {
        run.simulation().log().of(PacketKind::Refusal).any(|it| it.text.contains("throttled"))
    };
    for seed in SEEDS {
        let rolls = [Scenario::GridRoll, Scenario::GridRollWithoutBackoff];
        let [patient, hasty] = rolls.map(|scenario| {
            let setup = Setup::new(seed, Http, Some(scenario));
            let seen = Seen::in_run(&setup, |run| {
                (*run.samples().back().unwrap(), is_troubled(run, "server"), is_throttled(run))
            });
            assert!(seen.0.iter().any(|(_, is_full, _)| *is_full), "{setup:?}");
            assert!(seen.during(|(sample, ..)| sample.registered == 70).start > Duration::ZERO);
            let peak = seen.0.iter().map(|(sample, ..)| sample.registrations).max().unwrap();
            (peak, seen.0.iter().any(|(.., is_throttled)| *is_throttled))
        });
        assert!(patient.0 < most && !patient.1, "seed {seed}: {patient:?}");
        assert!(hasty.0 > times * patient.0 && hasty.1, "seed {seed}: {hasty:?}");
    }
}
