//! The server's figures, from the real binary on loopback. The load shares the machine with it.

mod load;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/commands/support/mod.rs"]
mod support;
mod timings;

use std::fmt::Display;
use std::time::{Duration, Instant};

use support::Server;

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    timings::routes_and_commands();
    timings::refusals();
    load::reports();
    load::streams();
    load::registrations();
}

fn figure(name: impl Display, value: impl Display, target: &str) {
    println!("{name}\t{value}\t{target}");
}

fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

fn median(runs: usize, mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort();
    times[runs / 2]
}

fn resident(server: &Server) -> String {
    let id = server.process.as_ref().unwrap().id().to_string();
    let ps = std::process::Command::new("ps").args(["-o", "rss=", "-p", &id]).output().unwrap();
    let kibibytes: f64 = String::from_utf8_lossy(&ps.stdout).trim().parse().unwrap();
    format!("{:.1} MB", kibibytes * 1024.0 / 1e6)
}
