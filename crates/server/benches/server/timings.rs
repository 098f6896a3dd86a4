//! One thing at a time.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use islewatch_core::limits::{MAX_ISLANDS, MAX_TEXT_BYTES};

use crate::support::{Server, run};
use crate::{figure, median, millis, resident};

const READS: [&str; 9] = [
    "/",
    "/dump",
    "/api/snapshot",
    "/api/history?by=island",
    "/layout.csv",
    "/plain",
    "/plain.txt",
    "/healthz",
    "/metrics",
];

pub fn routes_and_commands() {
    for ((name, usual), (_, tenfold)) in measure(210).into_iter().zip(measure(2100)) {
        let target = if name == "Resident memory" { "20 MB at 210" } else { "" };
        figure(
            format!("Server: {name}, 210 / 2,100 islands"),
            format!("{usual} / {tenfold}"),
            target,
        );
    }
}

fn measure(islands: usize) -> Vec<(String, String)> {
    let mut server = Server::start(&[]);
    let layout = server.folder.path().join("layout.csv").to_str().unwrap().to_owned();
    let rows: String = (1..=islands).map(|n| format!("G,{n},Isle {n},Region {n}\n")).collect();
    fs::write(&layout, format!("group,slot,island,region\n{rows}")).unwrap();
    let options = ["--layout", &layout, "--allow-host", "127.0.0.1"];
    server.restart(&options);
    let dump = |round: usize| {
        (0..islands)
            .map(|n| format!("{}~{}", (n + round) % 23, n % 3))
            .collect::<Vec<_>>()
            .join(", ")
    };

    let mut figures = Vec::new();
    let mut time = |name: &str, work: &mut dyn FnMut(usize)| {
        let mut rounds = 0..;
        figures.push((name.into(), millis(median(21, || work(rounds.next().unwrap())))));
    };
    time("POST a dump", &mut |round| server.notify(&dump(round)).assert_says(200, "OK"));
    time("POST a report", &mut |n| {
        server.notify(&format!("NOTIFY~Isle 1~{n}")).assert_says(200, "OK")
    });
    let prim = crate::support::Prim::answering("200 OK", "NOTIFY~Isle 2~1~0");
    let register = || server.post(&format!("register?{}", prim.url)).send().unwrap().status();
    time("POST a registration", &mut |_| assert_eq!(register(), 200));
    sleep(Duration::from_secs(3));
    for route in READS {
        time(&format!("GET {route}"), &mut |_| assert_eq!(server.get(route).status, 200));
    }
    time("first event", &mut |_| {
        let mut events = server.client.get(server.url("/events")).send().unwrap();
        std::io::Read::read_exact(&mut events, &mut [0]).unwrap();
    });
    time("`decode`", &mut |n| assert_eq!(run(&["decode", "--layout", &layout], dump(n)).code, 0));
    let (inbox, mail) = (server.inbox(), "Subject: count\n\nNOTIFY~Isle 3~1~0");
    time("`mail`", &mut |_| assert_eq!(run(&["mail", "--to", &inbox], mail).code, 0));
    let memory = resident(&server);
    time("restart", &mut |_| server.restart(&options));
    figures.push(("Resident memory".into(), memory));
    figures
}

pub fn refusals() {
    let server = Server::start(&[]);
    let too_long = "0".repeat(MAX_TEXT_BYTES + 1);
    let too_many = format!("{}1~0!0!0", "1~0, ".repeat(MAX_ISLANDS));
    for (what, body, status, limit) in
        [("4 MiB", too_long, 413, "4 MiB"), ("50,000 islands", too_many, 400, "50,000")]
    {
        let time = median(5, || server.notify(&body).assert_says(status, limit));
        let value = format!("{}, {}", millis(time), resident(&server));
        figure(format!("Server: refusing more than {what}"), value, "");
    }
}
