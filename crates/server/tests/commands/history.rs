//! History in SQLite: what 0.1.1 stored, and damage.

use rusqlite::Connection;
use serde_json::Value;

use crate::support::{Server, eventually};

const CHUNKS: &str = include_str!("../../../core/tests/history/written-by-0.1.1/chunks.txt");
const ANSWERS: &str = include_str!("../../../core/tests/history/written-by-0.1.1/answers.txt");

fn database(server: &Server) -> Connection {
    Connection::open(server.folder.path().join("islewatch.sqlite")).unwrap()
}

fn ask(server: &Server, query: &str) -> Value {
    serde_json::from_str(&server.get(&format!("/api/history?{query}")).body).unwrap()
}

fn rows(reply: &Value) -> Vec<Value> {
    let series = reply["series"].as_array().unwrap();
    series.iter().flat_map(|series| series["rows"].as_array().unwrap().clone()).collect()
}

#[test]
fn what_0_1_1_stored_gives_the_answers_that_it_gave() {
    let server = Server::start(&[]);
    for (key, hex) in CHUNKS.lines().filter_map(|line| line.split_once(' ')) {
        database(&server).execute("INSERT INTO history VALUES (?, unhex(?))", [key, hex]).unwrap();
    }
    for line in ANSWERS.lines() {
        let (query, expected) = line.split_once(' ').unwrap();
        let (reply, expected): (_, Value) =
            (ask(&server, query), serde_json::from_str(expected).unwrap());
        assert_eq!(
            (&reply["columns"], rows(&reply)),
            (&expected["columns"], rows(&expected)),
            "{query}"
        );
    }
}

#[test]
fn damage_is_logged_and_told_and_recording_goes_on() {
    let mut server = Server::start(&[]);
    let has_peak = |server: &Server, peak: u64| {
        rows(&ask(server, "step=60")).iter().any(|row| row[10] == peak)
    };
    server.notify("NOTIFY~HIP~5~1");
    eventually(|| has_peak(&server, 5));
    server.stop("TERM");
    let cut = "UPDATE history SET chunk = substr(chunk, 1, length(chunk) - 1)";
    assert!(database(&server).execute(cut, []).unwrap() >= 7);

    server.restart(&[]);
    server.notify("NOTIFY~HIP~8~1");
    eventually(|| has_peak(&server, 8));
    assert!(server.log().contains("is damaged and is set aside"));
    server.stop("TERM");
    server.restart(&[]);
    assert!(has_peak(&server, 8));
    assert!(ask(&server, "step=60")["damaged"].is_array());
    server.get("/healthz").assert_says(200, "OK");
}

#[test]
fn an_answer_has_what_is_not_yet_saved_and_saves_none_of_it() {
    let server = Server::start(&[]);
    server.notify("NOTIFY~HIP~5~1");
    eventually(|| !rows(&ask(&server, "island=hip")).is_empty());
    let count = "SELECT count(*) FROM history";
    assert_eq!(database(&server).query_one(count, [], |row| row.get::<_, u32>(0)), Ok(0));
}
