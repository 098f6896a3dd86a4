//! Databases that earlier releases wrote.

use std::fs;
use std::path::Path;

use islewatch_core::wire::{Entry, Snapshot};
use rusqlite::Connection;

use crate::support::{Prim, Server, eventually, unix_time};

/// 0.1.1's database after the 2008 dump, two sensors' reports and a registration, and its last answers.
const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/written-by-0.1.1");

#[test]
fn the_last_releases_database_opens_whole() {
    let (released, folder) = (Path::new(RELEASED), tempfile::tempdir().unwrap());
    let read = |file| fs::read_to_string(released.join(file)).unwrap();
    let before: Snapshot = serde_json::from_str(&read("snapshot.json")).unwrap();
    let file = folder.path().join("islewatch.sqlite");
    fs::copy(released.join("islewatch.sqlite"), &file).unwrap();
    // As if it had been written a moment ago, by a prim that is still there.
    let prim = Prim::answering("500 Error", "");
    let by = unix_time().cast_signed() * 1000 - before.time.millis();
    let bring_forward = format!(
        "UPDATE reports SET at = at + {by}, seen = seen + {by}, since = since + {by}, fresh_until = fresh_until + {by};
        UPDATE relays SET at = at + {by};
        UPDATE prims SET url = '{}'",
        prim.url
    );
    Connection::open(file).unwrap().execute_batch(&bring_forward).unwrap();

    let mut server = Server::start_in(folder, &["--allow-host", "127.0.0.1"]);
    let described = |it: &Entry| {
        let place = (it.group.clone(), it.region.clone(), it.position);
        (it.island.clone(), place, it.residents, it.mentors, it.relayed.is_some(), it.fresh_for > 0)
    };
    let all = |snapshot: &Snapshot| snapshot.islands.iter().map(described).collect::<Vec<_>>();
    assert_eq!(all(&server.snapshot()), all(&before));
    assert_eq!(server.get("/dump").body, read("dump.txt"));
    eventually(|| prim.asked() == 1);

    // The same sensor goes on as the same island.
    let report = server.post("notify").body("NOTIFY~Café Plaza~13~1");
    let report = report.header("X-SecondLife-Object-Key", "00000002-2eb4-622b-30e8-eef4377bb7a6");
    report.header("X-SecondLife-Region", "Welcome Hub (256000, 256256)").send().unwrap();
    server.restart(&[]);
    assert_eq!(server.snapshot().islands.len(), before.islands.len());
    assert_eq!(server.residents("Café Plaza"), Some(13));
}

#[test]
fn a_database_of_the_first_schema_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (first, now) =
        (Connection::open(folder.path().join("islewatch.sqlite")).unwrap(), unix_time() * 1000);
    first.execute_batch(include_str!("../../src/team/database/v1.sql")).unwrap();
    first.pragma_update(None, "user_version", 1).unwrap();
    let times = format!("{now}, {now} + 600000, {now}, {now}");
    first
        .execute_batch(&format!(
            "INSERT INTO reports VALUES
            ('hip', 'HIP', NULL, 'Help Island Public', NULL, 5, 1, 1, {times}),
            ('waslot31', 'WA slot 31', 'WA', NULL, NULL, 6, 0, 1, {times}),
            ('gate', 'Gate', NULL, 'Mauve', '[1,2,3]', 7, NULL, 0, {times})"
        ))
        .unwrap();
    drop(first);
    let server = Server::start_in(folder, &[]);
    let islands = server.snapshot().islands;
    let fresh = islands.iter().filter(|it| it.fresh_for > 0);
    let found: Vec<_> =
        fresh.map(|it| (&*it.island, it.group.as_deref().unwrap(), it.residents)).collect();
    assert_eq!(found, [("HIP", "HI", 5), ("Gate", "Other places", 7), ("WA slot 31", "WA", 6)]);
}
