use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Ran, Server, islewatch, run};

fn simulate(options: &[&str]) -> Ran {
    run(&[&["simulate"], options].concat(), "")
}

#[test]
fn it_prints_a_whole_dump_that_the_seed_decides() {
    let dump = simulate(&["--seed", "7", "--hours", "2.5"]).out;
    assert_eq!(simulate(&["--seed", "7", "--hours", "2.5"]).out, dump);
    assert_ne!(simulate(&["--seed", "8", "--hours", "2.5"]).out, dump);
    assert_ne!(simulate(&["--seed", "7", "--hours", "0"]).out, dump);

    let decoded = run(&["decode"], dump);
    assert!(decoded.out.ends_with("70 islands reporting\n"), "{}", decoded.out);
    assert_eq!(decoded.err, "");
}

#[test]
fn it_plays_a_scenario_on_any_layout() {
    let layout = "group,slot,island\nHub,1,Welcome Hub\nHub,2,Gateway\n";
    let options = ["simulate", "--layout", "-", "--scenario", "dead-sensor", "--hours", "0.3"];
    let dump = run(&options, layout).out;
    let silent: Vec<bool> = dump.trim().split(", ").map(|cell| cell == "0").collect();
    assert!(silent == [true, false] || silent == [false, true], "{dump}");
}

#[test]
fn a_driven_server_ends_with_the_simulated_dump() {
    for network in ["mail", "http"] {
        let server = Server::start(&[]);
        let ran = simulate(&["--hours", "0.5", "--network", network, "--to", &server.inbox()]);
        assert_eq!(ran.code, 0, "{}", ran.err);
        assert_eq!(server.get("/dump").body.trim(), ran.out.trim());
        assert_eq!(simulate(&["--hours", "0.5", "--network", network]).out, ran.out);
    }
}

#[test]
fn without_hours_it_keeps_a_server_changing_until_stopped() {
    let server = Server::start(&[]);
    let mut command = islewatch();
    command.args(["simulate", "--speed", "600", "--to", &server.inbox()]).stderr(Stdio::null());
    let mut process = command.spawn().unwrap();
    let mut dumps = Vec::new();
    while dumps.len() < 4 && process.try_wait().unwrap().is_none() {
        dumps.push(server.get("/dump").body);
        dumps.dedup();
        sleep(Duration::from_millis(50));
    }
    process.kill().unwrap();
    process.wait().unwrap();
    assert_eq!(dumps.len(), 4);
}

#[test]
fn a_wrong_key_or_a_stopped_server_is_named_without_giving_the_key_away() {
    let mut server = Server::start(&[]);
    let refused = simulate(&["--to", &server.url("/in/wrong")]);
    assert_eq!(refused.code, 1);
    assert!(refused.err.contains("wrong key"), "{}", refused.err);

    server.kill();
    let failed = simulate(&["--to", &server.inbox()]);
    assert!(failed.err.contains("cannot reach the collector"), "{}", failed.err);
    assert!(!failed.err.contains(&server.key));
}

#[test]
fn hours_out_of_range_are_refused() {
    for hours in ["-1", "1e9", "NaN", "soon"] {
        let refused = simulate(&["--hours", hours]);
        assert_eq!((refused.code, refused.out.as_str()), (2, ""));
        assert!(refused.err.contains("expected a number from 0 to 8784"), "{}", refused.err);
    }
}

#[test]
fn a_scenario_on_a_network_that_it_does_not_fit_is_refused() {
    let refused = simulate(&["--network", "mail", "--scenario", "grid-roll"]);
    assert!(refused.code == 1 && refused.err.contains("needs --network http"), "{}", refused.err);
}
