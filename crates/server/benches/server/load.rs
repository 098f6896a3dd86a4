//! Many clients at once.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use islewatch_core::Layout;
use reqwest::{Client, Response};
use tokio::sync::Semaphore;
use tokio::time::sleep;

use crate::support::{Prim, Server, eventually};
use crate::{figure, millis, resident};

const CONNECTIONS: usize = 128;
const REPORTS: usize = 100_000;
const STREAMS: usize = 5_000;
const SENSORS: usize = 30_000;
/// The storm runs this many times faster than life: both the server's rate and the waits it asks for.
const STORM_SPEED: u32 = 5;

fn with_client<T>(work: impl AsyncFnOnce(Client) -> T) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(work(Client::builder().no_proxy().build().unwrap()))
}

pub fn reports() {
    let server = Server::start(&[]);
    let layout = Layout::built_in();
    let usual = |n: usize| layout.islands()[n % 210].name.clone();
    figure("Server: durable reports, 210 islands", flood(&server, &usual), "5,000 a second");
    let warm = resident(&server);
    (0..4).for_each(|_| drop(flood(&server, &usual)));
    let memory = format!("{warm} / {}", resident(&server));
    figure("Server: resident after 100,000 / 500,000 reports", memory, "flat");
    let whole_grid = flood(&server, &|n| format!("Region {}", n % SENSORS));
    figure("Server: durable reports, 30,000 islands", whole_grid, "5,000 a second");
}

/// Posts reports as fast as they are taken, and gives the rate of those answered 200.
fn flood(server: &Server, island: &dyn Fn(usize) -> String) -> String {
    let (url, start) = (server.inbox() + "/notify", Instant::now());
    let taken = with_client(async |client| {
        let post = async |n| {
            let request = client.post(&url).body(format!("NOTIFY~{}~{}~1", island(n), n % 41));
            let response = request.send().await.unwrap();
            let taken = response.status() == 200;
            response.bytes().await.unwrap();
            taken
        };
        let outcomes = stream::iter(0..REPORTS).map(post).buffer_unordered(CONNECTIONS);
        outcomes.filter(|&taken| std::future::ready(taken)).count().await
    });
    format!("{:.0} a second", taken as f64 / start.elapsed().as_secs_f64())
}

pub fn streams() {
    for (streams, target) in [(1, ""), (STREAMS, "5,000 open")] {
        let server = Server::start(&[]);
        server.notify(&crate::support::fixture("2008-09-01.txt"));
        let (time, memory) = with_client(async |client| {
            let open = async |_| client.get(server.url("/events")).send().await.unwrap();
            let opened = stream::iter(0..streams).map(open).buffer_unordered(CONNECTIONS);
            let mut readers: Vec<Response> = opened.collect().await;
            let mut times = Vec::new();
            for round in 0..12 {
                sleep(Duration::from_millis(100)).await;
                let (island, start) = (format!("Round {round}"), Instant::now());
                let report = client.post(server.inbox() + "/notify");
                report.body(format!("NOTIFY~{island}~1~0")).send().await.unwrap();
                join_all(readers.iter_mut().map(|reader| read_until(reader, &island))).await;
                times.push(start.elapsed());
            }
            times.sort();
            (times[times.len() / 2], resident(&server))
        });
        let name = format!("Server: a report to every stream, with {streams} open");
        figure(name, format!("{}, {memory}", millis(time)), target);
    }
}

async fn read_until(reader: &mut Response, island: &str) {
    while !String::from_utf8_lossy(&reader.chunk().await.unwrap().unwrap()).contains(island) {}
}

/// A grid restart: every sensor registers a new URL at once. Then the server is killed.
pub fn registrations() {
    let rate = (500 * STORM_SPEED).to_string();
    let options = ["--allow-host", "127.0.0.1", "--registrations-per-second", &rate];
    let mut server = Server::start(&options);
    let [old, new] = [(); 2].map(|()| Prim::answering("200 OK", "NOTIFY~HIP~1~0"));
    storm(&server, &old);
    let start = Instant::now();
    storm(&server, &new);
    let seconds = start.elapsed().as_secs() * u64::from(STORM_SPEED);
    eventually(|| new.asked() >= SENSORS);

    server.kill();
    let file = server.folder.path().join("islewatch.sqlite");
    let count = "SELECT count(*) FROM prims WHERE instr(url, ?) = 1";
    let database = rusqlite::Connection::open(file).unwrap();
    let kept: u32 = database.query_one(count, [&new.url], |row| row.get(0)).unwrap();
    let value = format!("{} lost, all in after {seconds} s", SENSORS - kept as usize);
    figure("Server: 30,000 sensors re-registering", value, "none lost");
}

fn storm(server: &Server, prim: &Prim) {
    let connections = Semaphore::new(CONNECTIONS);
    with_client(async |client| {
        // Gives the seconds to wait, if the sensor is told to.
        let register = async |sensor: usize| -> Option<u64> {
            let _connection = connections.acquire().await;
            let request = client.post(format!("{}/register?{}/{sensor}", server.inbox(), prim.url));
            let key = uuid::Uuid::from_u128(sensor as u128 + 1).to_string();
            let response = request.header("X-SecondLife-Object-Key", key).send().await.unwrap();
            response.text().await.unwrap().split(' ').next()?.parse().ok()
        };
        let sensor = async |sensor| {
            while let Some(seconds) = register(sensor).await {
                sleep(Duration::from_secs(seconds) / STORM_SPEED).await;
            }
        };
        join_all((0..SENSORS).map(sensor)).await;
    });
}
