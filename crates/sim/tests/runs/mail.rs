use islewatch_sim::{Incident, Node, PacketKind, Version};

use super::*;

#[test]
fn an_offline_collector_finds_100_mails_and_the_rest_bounced() {
    for seed in SEEDS {
        let mut simulation = playing(seed, Scenario::CollectorOffline);
        simulation.run_for(15 * MINUTE);
        let station = &mail_of(&simulation).stations[0];
        assert_eq!(station.waiting(), 100, "seed {seed}");
        assert!(station.bounced > 200, "seed {seed}");
        simulation.run_for(5 * MINUTE);
        assert!(mail_of(&simulation).stations[0].waiting() < 10, "seed {seed}");
        assert_eq!(reporting(&simulation), 70, "seed {seed}");
    }
}

#[test]
fn the_collector_reads_on_while_all_16_mail_scripts_sleep() {
    let mut simulation =
        start(&Setup { relays: vec![Version::New; 10], ..Setup::new(1, Transport::Mail, None) });
    simulation.inject(Incident::Offline);
    simulation.run_for(10 * MINUTE);
    simulation.inject(Incident::Online);
    simulation.run_for(18 * SECOND);
    let station = &mail_of(&simulation).stations[0];
    assert_eq!(station.busy_scripts(simulation.now()), [true; 16]);
    assert!(station.waiting() < 55, "{} mails still wait", station.waiting());

    let mut last_sent = [None; 16];
    let end = simulation.now() + 5 * MINUTE;
    while simulation.now() < end {
        simulation.step(end);
        if let message = simulation.log().latest()[0]
            && let Node::MailScript(script) = message.from
            && let Some(before) =
                last_sent[script].replace(message.sent).filter(|&it| it != message.sent)
        {
            assert!(message.sent.since(before) >= 20 * SECOND);
        }
    }
    assert!(last_sent.iter().all(Option::is_some));
}

#[test]
fn one_mail_brings_ten_more_fast_checks_and_then_slow_ones() {
    let layout = Layout::from_csv("group,slot,island\nHub,1,Welcome Hub\n").unwrap();
    let setup = Setup { relays: Vec::new(), ..Setup::new(1, Transport::Mail, None) };
    let mut simulation = Simulation::new(Arc::new(layout), &setup);
    simulation.step(simulation.now() + HOUR);
    let mut intervals = Vec::new();
    watch(&mut simulation, MINUTE, SECOND / 4, |now| {
        intervals.push(mail_of(now).stations[0].checks_every().as_millis())
    });
    let runs: Vec<_> = intervals.chunk_by(|a, b| a == b).collect();
    assert_eq!(runs.iter().map(|run| run[0]).collect::<Vec<_>>(), [2500, 250, 2500]);
    assert_eq!(runs[1].len(), 10);
}

#[test]
fn a_busy_dump_loses_its_tail_and_split_collectors_keep_it() {
    let notices = |scenario| {
        let simulation =
            start(&Setup { every_island: true, ..Setup::new(1, Transport::Mail, scenario) });
        let longest =
            simulation.log().of(PacketKind::Dump).map(|mail| mail.text.len()).max().unwrap();
        (
            longest,
            wire::read_dump(&simulation.served().unwrap(), simulation.layout())
                .unwrap()
                .notices
                .len(),
        )
    };
    assert!(matches!(notices(None), (945, 1..)));
    assert!(matches!(notices(Some(Scenario::SplitCollector)), (..945, 0)));
}

#[test]
fn an_ordinary_week_of_dumps_fits_in_the_mail() {
    let mut simulation = ordinary(1, Transport::Mail);
    watch(&mut simulation, 7 * 24 * HOUR, 10 * MINUTE, |now| {
        assert_eq!(wire::read_dump(&now.served().unwrap(), now.layout()).unwrap().notices, []);
    });
}

#[test]
fn the_collector_announces_the_same_key_at_start_and_after_a_reset() {
    let mut simulation = playing(1, Scenario::CollectorReset);
    simulation.run_for(MINUTE);
    let said: Vec<_> =
        simulation.log().of(PacketKind::Notice).map(|notice| &*notice.text).collect();
    assert!(
        matches!(said[..], [again, first] if again == first && first.starts_with("Server key: "))
    );
}

#[test]
fn a_rolling_upgrade_ends_with_every_mentor_counted() {
    let mut simulation = playing(1, Scenario::RollingUpgrade);
    let knowing = |it: &Simulation| {
        cells(it, &it.served().unwrap()).iter().flatten().filter_map(|it| it.mentors).count()
    };
    assert_eq!(knowing(&simulation), 0);
    simulation.run_for(12 * MINUTE);
    assert!((20..50).contains(&knowing(&simulation)));
    simulation.run_for(13 * MINUTE);
    assert_eq!(knowing(&simulation), 70);
}
