//! What clients can make the server hold.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpStream;
use std::{iter, thread};

use islewatch_core::limits::{MAX_ISLANDS, MAX_TEXT_BYTES};
use reqwest::blocking::{Body, Client};

use crate::support::{Reply, Server, eventually, fixture, islewatch_limited};

/// Sends the start of a request, and leaves the connection open.
fn begin(server: &Server, text: &[u8]) -> TcpStream {
    let mut socket = TcpStream::connect(&server.address).unwrap();
    socket.write_all(text).unwrap();
    socket
}

fn get(server: &Server, route: &str) -> TcpStream {
    begin(server, format!("GET {route} HTTP/1.1\r\nHost: here\r\n\r\n").as_bytes())
}

/// A largest body that lacks its last byte.
fn unfinished_post(server: &Server) -> TcpStream {
    let head = format!(
        "POST /in/{} HTTP/1.1\r\nHost: here\r\nContent-Length: {MAX_TEXT_BYTES}\r\n\r\n",
        server.key
    );
    begin(server, &[head.into_bytes(), vec![b' '; MAX_TEXT_BYTES - 1]].concat())
}

/// Reads the start of the reply, and no more.
fn status(socket: &TcpStream) -> u16 {
    let mut line = String::new();
    BufReader::with_capacity(16, socket).read_line(&mut line).unwrap();
    line.split(' ').nth(1).unwrap().parse().unwrap()
}

fn add_islands(server: &Server, count: usize) {
    let reports: String = (0..count).map(|n| format!("NOTIFY~Place {n}~1~0\n")).collect();
    server.notify(&reports).assert_says(200, "OK");
}

/// As a sensor does, on a new connection.
#[track_caller]
fn assert_takes_a_report(server: &Server) {
    let client = Client::builder().no_proxy().build().unwrap();
    Reply::to(client.post(server.inbox()).body("NOTIFY~HIP~5~1")).assert_says(200, "OK");
}

#[cfg(target_os = "linux")]
#[test]
fn under_512_mb_it_refuses_the_excess_and_reports_get_through() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let mut server = Server::start(&[]);
    // `-d` counts the heap and the threads' stacks. `-v` would add what malloc only reserves.
    server.restart_as(islewatch_limited("-d 500000"), &[]);
    add_islands(&server, MAX_ISLANDS - 1000);

    let streams: Vec<_> = (0..300).map(|_| get(&server, "/events")).collect();
    let snapshots: Vec<_> = (0..20).map(|_| get(&server, "/api/snapshot")).collect();
    let mut unfinished: Vec<_> = (0..10).map(|_| unfinished_post(&server)).collect();
    let line = format!("NOTIFY~Place 1~2~0{}\n", " ".repeat(109));
    let largest = line.repeat(MAX_TEXT_BYTES / line.len());
    let replies: Vec<_> = thread::scope(|scope| {
        let posts: Vec<_> = (0..24).map(|_| scope.spawn(|| server.notify(&largest))).collect();
        for _ in 0..14 {
            unfinished.extend((0..10).map(|_| unfinished_post(&server)));
            assert_takes_a_report(&server);
        }
        posts.into_iter().map(|post| post.join().unwrap()).collect()
    });

    for reply in replies.iter().filter(|reply| reply.status != 200) {
        reply.assert_says(429, "try again");
    }
    for socket in streams.iter().chain(&snapshots) {
        assert!(matches!(status(socket), 200 | 429));
    }
    assert_eq!(status(unfinished.last().unwrap()), 429);

    drop((streams, snapshots, unfinished));
    eventually(|| server.notify(&largest).status == 200);
    assert_eq!(server.residents("HIP"), Some(5));
}

#[test]
fn idle_connections_and_unfinished_headers_cannot_shut_a_report_out() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start(&["--memory", "24"]);
    let starts = [&b""[..], b"GET /dump HTTP/1.1\r\nCookie: "].into_iter().cycle();
    let _idle: Vec<_> = starts.take(1200).map(|start| begin(&server, start)).collect();
    assert_takes_a_report(&server);
    server.notify(&fixture("2008-09-01.txt")).assert_says(200, "OK");
    server.get("/events").assert_says(429, "memory");
    server.get("/healthz").assert_says(200, "OK");
}

#[test]
fn streams_are_refused_while_those_that_are_open_can_still_be_served() {
    let server = Server::start(&["--memory", "24"]);
    let opened = iter::repeat_with(|| get(&server, "/events")).take(1000);
    let streams: Vec<_> = opened.take_while(|socket| status(socket) == 200).collect();
    assert!((300..500).contains(&streams.len()), "{}", streams.len());
    server.notify(&fixture("2008-09-01.txt")).assert_says(200, "OK");
    let mut lines = BufReader::new(&streams[0]).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("\"HIP\"")));
}

#[test]
fn a_body_of_unknown_length_is_taken_up_to_the_same_limit() {
    let server = Server::start(&[]);
    let post = |padding: usize| {
        let text = format!("NOTIFY~HIP~5~1\n{}", "x".repeat(padding));
        Reply::to(server.post("notify").body(Body::new(Cursor::new(text))))
    };
    post(0).assert_says(200, "OK");
    post(100_000).assert_says(200, "OK");
    post(MAX_TEXT_BYTES).assert_says(413, "4 MiB");
}

#[test]
fn readers_that_stall_are_dropped_and_give_their_memory_back() {
    let server = Server::start(&[]);
    add_islands(&server, 10_000);
    let stalled = [get(&server, "/events"), get(&server, "/api/snapshot")];
    assert_eq!(stalled.each_ref().map(status), [200, 200]);
    assert!(server.metric("memory_used_bytes") > 2 << 20);
    eventually(|| server.metric("streams") == 0 && server.metric("memory_used_bytes") < 1 << 20);
}
