use islewatch_core::limits::{MAX_ISLANDS, MAX_TEXT_BYTES};

use crate::support::{Reply, Server, fixture, run, unix_time};

#[test]
fn the_real_dump_comes_out_as_it_went_in() {
    let server = Server::start(&[]);
    server.notify(&fixture("2008-09-01.txt")).assert_says(200, "OK");
    let decoded = run(&["decode", "--format", "csv"], server.get("/dump").body);
    assert_eq!(decoded.out, fixture("2008-09-01.expected.csv"));
}

#[test]
fn an_unknown_island_is_another_place_with_its_region_and_position() {
    let server = Server::start(&[]);
    let request = server
        .post("notify")
        .header("X-SecondLife-Region", "Café (old) (255744, 257792)".as_bytes())
        .header("x-secondlife-local-position", "(52.000000, 62.000000, 34.594490)");
    Reply::to(request.body("NOTIFY~Gateway~4")).assert_says(200, "OK");
    let entry = server.entry("Gateway").unwrap();
    assert_eq!(entry.group.as_deref(), Some("Other places"));
    assert_eq!((entry.region.as_deref(), entry.position), (Some("Café (old)"), Some([52, 62, 34])));
    assert_eq!((entry.residents, entry.mentors), (4, None));
}

#[test]
fn a_dump_never_overrides_a_fresh_sensor() {
    let server = Server::start(&[]);
    server.notify("NOTIFY~help island 217~3~0");
    server.notify(&fixture("2008-09-01.txt"));
    assert_eq!((server.residents("HI 217"), server.residents("HIP")), (Some(3), Some(23)));
}

#[test]
fn a_repeated_dump_gets_no_younger_even_across_a_restart() {
    let mut server = Server::start(&[]);
    server.notify_at(unix_time() - 700, &fixture("2008-09-01.txt"));
    server.restart(&[]);
    server.notify(&fixture("2008-09-01.txt"));
    Reply::to(server.post("notify?relay=renamed").body(fixture("2008-09-01.txt")));
    assert!(server.entry("HIP").unwrap().fresh_for < 0);
    assert!(!server.get("/dump").body.contains('~'));
}

#[test]
fn a_late_dump_does_not_replace_a_newer_one() {
    let server = Server::start(&[]);
    server.notify(&fixture("2008-09-01.txt"));
    server.notify_at(unix_time() - 60, &fixture("2008-09-01.txt").replace("23~2", "1~0"));
    assert_eq!(server.residents("HIP"), Some(23));
}

#[test]
fn a_damaged_dumps_notices_reach_sender_and_readers_until_a_sound_one() {
    let server = Server::start(&[]);
    server.notify(&fixture("needs-a-message/bad-cell.txt")).assert_says(200, "HI slot 17");
    assert!(server.snapshot().notices[0].contains("HI slot 17"));
    Reply::to(server.post("notify?relay=another").body(fixture("2008-09-01.txt")));
    assert!(server.get("/plain").body.contains("HI slot 17"));
    server.notify(&fixture("2008-09-01.txt"));
    assert!(server.snapshot().notices.is_empty());
}

#[test]
fn bad_input_is_refused_in_plain_text_and_changes_nothing() {
    let server = Server::start(&[]);
    server.notify("NOTIFY~HIP~5~1");
    server.notify("NOTIFY~HIP~65536~0").assert_says(400, "65535");
    server.notify("").assert_says(400, "empty");
    server.notify(&"0".repeat(MAX_TEXT_BYTES + 1)).assert_says(413, "4 MiB");
    Reply::to(server.post("notify?at=noon")).assert_says(400, "at");
    Reply::to(server.post("nothing")).assert_says(404, "no such route");
    server.get(&format!("/in/{}/notify", server.key)).assert_says(405, "POST");
    assert_eq!(server.residents("HIP"), Some(5));
}

#[test]
fn past_the_limit_of_islands_new_ones_are_refused_and_known_ones_go_on() {
    let server = Server::start(&[]);
    let reports: String = (210..MAX_ISLANDS).map(|n| format!("NOTIFY~Place {n}~1~0\n")).collect();
    server.notify(&reports).assert_says(200, "OK");
    server.notify("NOTIFY~One too many~1~0").assert_says(409, "50,000");
    server.notify("NOTIFY~Place 300~2~0").assert_says(200, "OK");
}

#[test]
fn one_relays_dump_is_not_late_because_of_anothers() {
    let server = Server::start(&[]);
    let dump = fixture("same-result/one-line.txt");
    let sections: Vec<&str> = dump.split('!').collect();
    for (relay, text) in [(1, format!("{}!!", sections[0])), (2, format!("!{}!", sections[1]))] {
        let route = format!("notify?relay={relay}&at={}", unix_time() - 10 * relay);
        assert_eq!(Reply::to(server.post(&route).body(text)).body, "OK\n");
    }
    assert_eq!((server.residents("OIP"), server.residents("HIP")), (Some(9), Some(23)));
}
