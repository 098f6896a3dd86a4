use std::io::{BufRead, BufReader};
use std::thread::sleep;
use std::time::Duration;

use islewatch_core::wire::Snapshot;

use crate::support::{Server, eventually, fixture};

fn subscribe(server: &Server) -> impl Iterator<Item = Snapshot> + use<> {
    let response = server.client.get(server.url("/events")).send().unwrap();
    assert_eq!(response.headers()["content-type"], "text/event-stream");
    assert_eq!(response.headers()["x-accel-buffering"], "no");
    let lines = BufReader::new(response).lines().map(Result::unwrap);
    lines.filter_map(|line| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap()))
}

fn has(event: &Snapshot, island: &str) -> bool {
    event.islands.iter().any(|entry| entry.island == island)
}

#[test]
fn a_full_snapshot_comes_first_then_changes_then_heartbeats() {
    let server = Server::start(&[]);
    server.notify("NOTIFY~HIP~5~1");
    let mut events = subscribe(&server);
    let first = events.next().unwrap();
    assert!(first.full && has(&first, "HIP"));

    server.notify("NOTIFY~OIP~2~0");
    assert!(!events.find(|event| has(event, "OIP")).unwrap().full);
    let heartbeat = events.next().unwrap();
    assert!(!heartbeat.full && heartbeat.islands.is_empty());
}

#[test]
fn a_slot_that_falls_silent_is_taken_off_by_a_full_snapshot() {
    let server = Server::start(&[]);
    server.notify(&fixture("2008-09-01.txt"));
    let mut events = subscribe(&server).skip(1);
    server.notify(&fixture("2008-09-01.txt").replace("23~2", "0"));
    let event = events.find(|event| !has(event, "HIP")).unwrap();
    assert!(event.full && has(&event, "HIP2"));
}

#[test]
fn a_reader_that_stalls_holds_up_nobody_and_catches_up() {
    let server = Server::start(&[]);
    let (mut stalled, mut prompt) = (subscribe(&server), subscribe(&server));
    let name = "x".repeat(90);
    // 8 MB of events, which is more than the sockets can hold.
    for round in 0..20 {
        let reports: String = (0..2000).map(|n| format!("NOTIFY~{name}{n}~{round}~0\n")).collect();
        server.notify(&reports).assert_says(200, "OK");
        prompt.find(|event| event.islands.iter().any(|entry| entry.residents == round)).unwrap();
    }
    let last = stalled.find(|event| event.islands.iter().any(|entry| entry.residents == 19));
    assert_eq!(last.unwrap().islands.len(), 2000);
}

#[test]
fn readers_that_share_a_snapshot_still_get_every_change_after_it() {
    let server = Server::start(&[]);
    let _first = subscribe(&server);
    for n in 0..5 {
        let island = format!("Place {n}");
        server.notify(&format!("NOTIFY~{island}~1~0"));
        let mut events = subscribe(&server).peekable();
        assert!(events.peek().unwrap().full);
        assert!(events.take(10).any(|event| has(&event, &island)));
    }
}

#[test]
fn a_slow_reader_skips_to_a_fresh_snapshot() {
    let server = Server::start(&[]);
    let slow = subscribe(&server);
    let name = "x".repeat(90);
    // 100 kB an event. Left to itself, the kernel would hold them all.
    for round in 1..=30 {
        let reports: String = (0..500).map(|n| format!("NOTIFY~{name}{n}~{round}~0\n")).collect();
        server.notify(&reports).assert_says(200, "OK");
        sleep(Duration::from_millis(50));
    }
    sleep(Duration::from_secs(3));
    let is_old = |event: &Snapshot| event.islands.iter().all(|entry| entry.residents < 30);
    let old_events = slow.take_while(is_old).count();
    assert!(old_events < 15, "{old_events}");
}

#[test]
fn a_closed_stream_gives_its_place_back() {
    let server = Server::start(&[]);
    let events = subscribe(&server);
    assert_eq!(server.metric("streams"), 1);
    drop(events);
    eventually(|| server.metric("streams") == 0);
}
