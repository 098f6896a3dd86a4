//! The demo's part of the address.

use islewatch_sim::{Scenario, Transport};
use proptest::prelude::*;
use proptest::{option, sample};

use super::*;

fn written(replay: &Replay, over: &str) -> String {
    let mut address = Params::parse(over);
    replay.write(&mut address);
    address.to_string()
}

proptest! {
    #[test]
    fn what_is_written_reads_back(
        seed in "\\PC{1,12}",
        transport in option::of(sample::select(&Transport::ALL)),
        scenario in option::of(sample::select(&Scenario::ALL)),
        speed in 1..=Replay::TOP_SPEED,
        pause_at in option::of((0..10_000_000u64).prop_map(Duration::from_millis)),
        over in sample::select(&["", "demo", "demo=old&seed=older&at=3&speed=9", "source=x&seed=old"]),
    ) {
        let chosen = Replay { seed, transport, scenario, speed, pause_at };
        prop_assert_eq!(replay(&written(&chosen, over)), chosen);
    }
}

#[test]
fn a_seed_never_takes_the_board_from_a_source_nor_gives_it_back() {
    assert_eq!(written(&replay("seed=7"), "source=x"), "?source=x&seed=7");
    assert_eq!(written(&Replay::default(), "source=x&demo=7"), "?source=x&demo");
}

#[test]
fn a_moment_is_read_to_the_millisecond() {
    for (at, millis) in [("720", Some(720_000)), ("0.5", Some(500)), ("1.23456", Some(1234))] {
        assert_eq!(replay(&format!("at={at}")).pause_at, millis.map(Duration::from_millis));
    }
    for at in ["", "-1", "soon", "1.x", "99999999999999999999"] {
        assert_eq!(replay(&format!("at={at}")).pause_at, None, "{at}");
    }
}

#[test]
fn a_scenario_changes_the_network_only_if_its_story_says_so() {
    let layout = Layout::built_in();
    let all = || [None].into_iter().chain(Scenario::ALL.map(Some));
    for before in ["", "network=http", "scenario=grid-roll", "network=http&scenario=split"] {
        let present = replay(before).setup(&layout).transport;
        for scenario in all() {
            let after = replay(before).with_scenario(scenario, present).setup(&layout).transport;
            let note = islewatch_app::demo::Story::of(scenario, after).network_note;
            let name = islewatch_app::demo::transport_label(after);
            assert!(after == present || note.is_some_and(|it| it.contains(name)), "{before}");
        }
    }
}

#[test]
fn only_a_change_of_speed_goes_on_with_the_run() {
    assert!(replay("demo=7").is_same_run(&replay("demo=7&speed=600")));
    for other in ["demo=8", "demo=7&network=http", "demo=7&scenario=rush", "demo=7&at=5"] {
        assert!(!replay("demo=7").is_same_run(&replay(other)), "{other}");
    }
}
