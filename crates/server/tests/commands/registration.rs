use std::collections::HashSet;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::support::{Prim, Reply, Server, eventually, fixture};

const LOOPBACK: [&str; 2] = ["--allow-host", "127.0.0.1"];

/// What the wiki's script sends, with the headers that the grid adds.
fn register(server: &Server, object: u32, prim: &Prim) -> Reply {
    let url = utf8_percent_encode(&prim.url, NON_ALPHANUMERIC);
    let request = server.post(&format!("register?{url}"));
    let key = format!("{object:08}-2eb4-622b-30e8-eef4377bb7a6");
    let request = request.header("X-SecondLife-Object-Key", key);
    Reply::to(request.header("X-SecondLife-Region", "Mauve (255744, 257792)"))
}

#[test]
fn a_prim_is_asked_when_it_registers_and_again_at_start_up() {
    let mut server = Server::start(&LOOPBACK);
    let prim = Prim::answering("200 OK", "NOTIFY~Gateway~4~0");
    register(&server, 1, &prim).assert_says(200, "OK");
    register(&server, 1, &prim).assert_says(200, "OK");
    eventually(|| server.residents("Gateway") == Some(4));
    assert_eq!(server.metric("prims"), 1);

    prim.answer("200 OK", "NOTIFY~Beach~6~0");
    server.restart(&LOOPBACK);
    eventually(|| server.residents("Beach") == Some(6));
    assert_eq!(server.entry("Beach").unwrap().region.as_deref(), Some("Mauve"));
}

#[test]
fn a_half_escaped_url_works_and_the_answer_may_be_a_dump() {
    let server = Server::start(&LOOPBACK);
    let prim = Prim::answering("200 OK", &fixture("2008-09-01.txt"));
    let half_escaped = prim.url.replace(':', "%3A");
    Reply::to(server.post(&format!("register?{half_escaped}"))).assert_says(200, "OK");
    eventually(|| server.residents("HIP") == Some(23));
}

#[test]
fn only_a_404_or_a_new_url_makes_the_server_forget() {
    let mut server = Server::start(&LOOPBACK);
    let [gone, old, unfinished] =
        ["404 Not Found", "500 Error", "500 Error"].map(|it| Prim::answering(it, ""));
    register(&server, 1, &gone);
    register(&server, 2, &old);
    eventually(|| old.asked() == 1);
    register(&server, 2, &unfinished);
    eventually(|| unfinished.asked() == 1 && server.metric("prims") == 1);

    server.restart(&LOOPBACK);
    eventually(|| unfinished.asked() == 2);
    assert_eq!((gone.asked(), old.asked(), server.metric("prims")), (1, 1, 1));
}

#[test]
fn a_redirect_is_not_followed_and_a_long_answer_is_not_taken() {
    let server = Server::start(&LOOPBACK);
    let elsewhere = Prim::answering("200 OK", "NOTIFY~HIP~1~0");
    let moved = Prim::answering(&format!("302 Found\r\nLocation: {}", elsewhere.url), "");
    let endless = Prim::answering("200 OK", &"NOTIFY~HIP~1~0\n".repeat(5000));
    register(&server, 1, &moved);
    register(&server, 2, &endless);
    eventually(|| server.metric("prims_failing") == 2);
    assert_eq!((elsewhere.asked(), server.residents("HIP")), (0, None));
}

#[test]
fn a_host_that_is_not_allowed_is_neither_accepted_nor_called() {
    let mut server = Server::start(&LOOPBACK);
    let prim = Prim::answering("500 Error", "");
    register(&server, 1, &prim);
    eventually(|| prim.asked() == 1);
    server.restart(&[]);
    register(&server, 2, &prim).assert_says(403, "--allow-host 127.0.0.1");
    Reply::to(server.post("register")).assert_says(400, "URL");
    assert_eq!((server.metric("prims"), prim.asked()), (0, 1));
}

#[test]
fn a_storm_is_told_to_come_back_at_spread_out_times() {
    let server = Server::start(&[&LOOPBACK[..], &["--registrations-per-second", "1"]].concat());
    let prim = Prim::answering("500 Error", "");
    let replies = (0..60).map(|object| register(&server, object, &prim));
    let (taken, refused): (Vec<_>, Vec<_>) = replies.partition(|reply| reply.status == 200);
    let mut waits = HashSet::new();
    for reply in refused {
        let seconds = reply.headers["retry-after"].to_str().unwrap().to_owned();
        reply.assert_says(429, "too many registrations");
        assert!(reply.body.starts_with(&format!("{seconds} ")));
        waits.insert(seconds);
    }
    assert!(waits.len() > 10);
    assert_eq!(server.metric("prims"), taken.len());
}
