use std::process::Command;
use std::{fs, thread};

use crate::support::{Server, fixture, islewatch, run, unix_time};

fn database(server: &Server) -> rusqlite::Connection {
    rusqlite::Connection::open(server.folder.path().join("islewatch.sqlite")).unwrap()
}

#[test]
fn every_report_answered_200_survives_kill_9() {
    let mut server = Server::start(&[]);
    thread::scope(|scope| {
        for sensor in 0..8 {
            let server = &server;
            let report = move |n| server.notify(&format!("NOTIFY~Place {sensor}-{n}~{n}~0"));
            scope.spawn(move || (0..25).for_each(|n| report(n).assert_says(200, "OK")));
        }
    });
    server.restart(&[]);
    assert_eq!(server.snapshot().islands.len(), 200);
    assert_eq!(server.residents("Place 7-24"), Some(24));
}

#[test]
fn a_restart_makes_nothing_younger_and_brings_nothing_back() {
    let mut server = Server::start(&[]);
    server.notify(&fixture("2008-09-01.txt"));
    server.notify(&fixture("2008-09-01.txt").replace("23~2", "0"));
    server.notify_at(unix_time() - 900, "NOTIFY~OI 1~5~0");
    server.restart(&[]);
    assert!(server.entry("OI 1").unwrap().age >= 900);
    assert_eq!((server.residents("HIP"), server.residents("HIP2")), (None, Some(11)));
}

#[test]
fn a_report_follows_its_island_into_an_edited_layout() {
    let mut server = Server::start(&[]);
    server.notify("NOTIFY~Welcome Hub~12~1");
    let layout = "group,slot,island,region\nHub,1,Beach,\nHub,2,Hub,Welcome Hub\n";
    fs::write(server.folder.path().join("own.csv"), layout).unwrap();
    server.restart(&["--layout", "own.csv"]);
    assert_eq!(server.get("/dump").body, "0, 12~1");
    assert_eq!(server.get("/layout.csv").body, layout);
}

#[test]
fn after_the_clock_is_set_back_reports_are_stale_and_new_ones_count() {
    let mut server = Server::start(&[]);
    server.notify("NOTIFY~HIP~5~0");
    let hour_ahead = "UPDATE reports SET counted_at = counted_at + ?1, confirmed_at = confirmed_at + ?1, fresh_until = fresh_until + ?1";
    database(&server).execute(hour_ahead, [3_600_000]).unwrap();
    server.restart(&[]);
    assert!(server.entry("HIP").unwrap().fresh_for <= 0);
    server.notify("NOTIFY~HIP~6~0");
    assert!(server.get("/dump").body.contains("6~0"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_writes_while_reads_go_on() {
    let mut server = Server::start(&[]);
    let mut small_disk = Command::new("sh");
    small_disk.args(["-c", "trap '' XFSZ; ulimit -f 400; exec \"$@\"", "sh"]);
    small_disk.arg(islewatch().get_program());
    server.restart_as(small_disk, &[]);

    let mut replies = (0..5000).map(|n| (n, server.notify(&format!("NOTIFY~HIP~{n}~0"))));
    let (refused, reply) = replies.find(|(_, reply)| reply.status != 200).unwrap();
    reply.assert_says(429, "disk may be full");
    assert_eq!(server.residents("HIP"), Some(refused - 1));
    server.get("/healthz").assert_says(503, "cannot write");

    server.restart(&[]);
    assert_eq!(server.residents("HIP"), Some(refused - 1));
    server.get("/healthz").assert_says(200, "OK");
}

#[test]
fn data_that_is_in_use_or_from_a_newer_release_is_left_alone() {
    let mut server = Server::start(&[]);
    let data = server.folder.path().to_str().unwrap().to_owned();
    let second = || run(&["serve", "--listen", "127.0.0.1:0", "--data", &data], "").err;
    assert!(second().contains("another Islewatch is using it"));
    server.kill();
    database(&server).pragma_update(None, "user_version", 99).unwrap();
    assert!(second().contains("written by a newer Islewatch"));
}

#[test]
fn an_island_whose_label_is_changed_or_gone_is_not_counted_twice() {
    let mut server = Server::start(&[]);
    for (label, reported_as) in [
        (Some("Hub"), "Hub"),
        (Some("Landing"), "Hub"),
        (Some("Hub"), "Welcome Hub"),
        (Some("Main Landing"), "Welcome Hub"),
        (None, "Welcome Hub"),
    ] {
        let row = label.map_or("Hub,1,Beach,".into(), |label| format!("Hub,1,{label},Welcome Hub"));
        fs::write(server.folder.path().join("own.csv"), format!("group,slot,island,region\n{row}"))
            .unwrap();
        server.restart(&["--layout", "own.csv"]);
        server.notify(&format!("NOTIFY~{reported_as}~20~0"));
        assert_eq!(server.metric("residents"), 20, "{label:?}");
    }
    assert!(server.entry("Main Landing").unwrap().fresh_for <= 0);
}

#[test]
fn a_damaged_row_is_set_aside_and_the_rest_goes_on() {
    let mut server = Server::start(&[]);
    server.notify("NOTIFY~HIP~5~0\nNOTIFY~Gate~7~0");
    server.kill();
    database(&server)
        .execute("UPDATE reports SET residents = 70000 WHERE residents = 5", [])
        .unwrap();
    server.restart(&[]);
    assert_eq!((server.residents("HIP"), server.residents("Gate")), (None, Some(7)));
    assert!(server.log().contains("damaged row"));
    server.notify("NOTIFY~HIP~6~0");
    server.restart(&[]);
    assert_eq!(server.residents("HIP"), Some(6));
}
