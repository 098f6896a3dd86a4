//! What the Network view is given to draw.

use islewatch_app::demo::{ExactText, Traffic, connections, elapsed, latest_packets, stages};
use islewatch_sim::{PacketKind, START};

use super::*;

#[test]
fn each_stage_says_its_state() {
    for (query, name, figure, is_troubled) in [
        ("scenario=offline&at=600", "collector", "Offline", true),
        ("scenario=offline&at=600", "relays", "Cache 9 min old", true),
        ("scenario=offline&network=http&at=600", "server", "Offline", true),
        ("scenario=upgrade", "sensors", "0 new · 70 old", false),
        ("scenario=upgrade&at=1200", "sensors", "70 new · 0 old", false),
        ("scenario=grid-roll&at=1200", "objects", "70 registered · 0\u{a0}to\u{a0}retry", false),
    ] {
        let player = open(&format!("demo=7&{query}"));
        let stages = stages(player.simulation());
        assert_eq!(stages.len(), connections(player.simulation().transport()).len());
        let stage = stages.iter().find(|stage| stage.name == name).unwrap();
        assert_eq!((stage.figure.as_str(), stage.is_troubled), (figure, is_troubled), "{query}");
    }
}

#[test]
fn a_listed_message_opens_with_its_header() {
    let player = open("scenario=split&at=60");
    let rows = latest_packets(player.simulation(), Some(PacketKind::Query), 3);
    assert_eq!(rows.len(), 3);
    assert!(rows[0].route.ends_with("→ Inbox 3") && rows[0].excerpt.starts_with("QUERY ALL"));
    let exact = ExactText::of_packet(&rows[0].packet, player.simulation());
    assert!(exact.text.starts_with("Object-Name: ") && exact.details.ends_with("simulated"));
}

#[test]
fn a_busy_wire_carries_each_packet_all_the_way_and_none_twice() {
    let mut player = open("");
    let mut traffic = Traffic::new(player.simulation().log());
    let mut crossed = Vec::new();
    for _ in 0..100 {
        player.step();
        while player.advance().is_some() {}
        traffic.advance(player.simulation().log(), |_| true, true);
        let arrived = traffic.slots.iter().flatten().filter(|flight| flight.percent() == 100);
        crossed.extend(arrived.map(|flight| flight.packet.id));
    }
    assert_eq!(crossed.len(), 10);
    assert!(crossed.is_sorted_by(|earlier, later| earlier < later));
}

#[test]
fn elapsed_time_has_days_and_a_sign_only_when_it_needs_them() {
    assert_eq!(elapsed(START + 270 * SECOND), "0:04:30");
    assert_eq!(elapsed(START + 51 * 60 * MINUTE), "2d 3:00:00");
    assert_eq!(elapsed(START - MINUTE), "−0:01:00");
}
