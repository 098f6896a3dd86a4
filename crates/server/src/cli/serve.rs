//! `islewatch serve`: HTTP and SQLite around the core's collector.

use std::io;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};
use url::{Host, Url};

use super::{announce, stop};
use crate::budget::Budget;
use crate::http::{self, Background, listener};
use crate::team::database::{Database, Folder, backup};
use crate::team::hosts::AllowedHosts;
use crate::team::key::Key;
use crate::team::live::Live;
use crate::team::prims::Prims;
use crate::team::writer::{Queue, Writer};
use crate::{clock, input, limits};

/// Collect reports from in-world sensors, and serve the dashboard
#[derive(clap::Args)]
#[command(after_help = "The key is made on the first start, or taken from ISLEWATCH_KEY.")]
pub struct Options {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8008")]
    listen: String,
    /// The folder for the key and the database
    #[arg(long, value_name = "DIR", default_value = super::DEFAULT_DATA)]
    data: PathBuf,
    /// A layout CSV [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
    /// The address at which the grid reaches this server
    #[arg(long, value_name = "URL", value_parser = public_url)]
    public_url: Option<Url>,
    /// Also accept prims on this host, on any port, as OpenSimulator needs (repeatable)
    #[arg(long, value_name = "HOST", value_parser = host)]
    allow_host: Vec<Host>,
    /// Past this rate, prims are told when to come back
    #[arg(long, value_name = "N", default_value = "500")]
    registrations_per_second: NonZeroU32,
    /// The memory for connections, bodies and replies, in MiB. Past it, requests are refused
    #[arg(long, value_name = "MIB", default_value_t = limits::MEMORY_MIB, value_parser = clap::value_parser!(u16).range(24..))]
    memory: u16,
}

pub fn run(options: Options) -> Result<()> {
    // Complaining about a log that cannot be written, as on a full disk, would panic.
    let log = tracing_subscriber::fmt().log_internal_errors(false);
    log.with_target(false).with_writer(io::stderr).init();
    let memory = usize::from(options.memory) << 20;
    allow_open_files(limits::open_files(memory))?;

    let (network, background) = (runtime("network")?, runtime("background")?);
    let entered = network.enter();
    let stop_requested = stop::requested()?;
    // These come before the folder, so that a mistake does not use up its first start.
    let (layout, layout_csv) = input::layout(options.layout.as_deref())?;
    let listener = network.block_on(TcpListener::bind(&options.listen)).with_context(|| {
        format!("cannot listen on {} (choose another address with --listen)", options.listen)
    })?;

    let folder = Folder::lock(&options.data)?;
    let database = folder.open_database()?;
    backup::restore_key(&database, &folder)?;
    let key = Key::find_or_make(&folder)?;
    let registered = database.prims()?;
    let is_gap_known = clock::resume(database.clock()?);
    let writer = Writer::new(database, layout.into(), clock::read(), is_gap_known)?;
    let live = writer.live();
    let queue = Queue::start(writer);
    let hosts = AllowedHosts(options.allow_host);
    let budget = Budget::new(memory);
    let prims = Prims::new(registered, hosts, queue.clone(), Arc::clone(&live), budget.clone())?;
    let prims = Arc::new(prims);
    let archive = Database::open(&folder.paths.database())?;

    announce::print(listener.local_addr()?, options.public_url.as_ref(), &key, &folder);
    let routes = http::routes(http::Parts {
        key,
        live: Arc::clone(&live),
        queue: queue.clone(),
        prims: Arc::clone(&prims),
        archive,
        layout_csv,
        public_url: options.public_url,
        registrations_per_second: options.registrations_per_second,
        budget: budget.clone(),
        background: Background::new(background.handle().clone()),
    });
    network.spawn(listener::accept_forever(listener, routes, budget));
    network.spawn(prims.ask_forever());
    network.spawn(Live::publish_forever(live));
    network.block_on(stop_requested);

    // Dropping a runtime ends its tasks and waits for running queries, so the writer is left alone.
    drop(entered);
    drop(network);
    drop(background);
    queue.stop();
    folder.close()
}

/// Two threads, whatever the machine: each thread's work in hand is memory outside the budget.
fn runtime(name: &str) -> io::Result<Runtime> {
    runtime::Builder::new_multi_thread().worker_threads(2).thread_name(name).enable_all().build()
}

/// The usual limit of 1,024 open files would be the limit on viewers.
fn allow_open_files(wanted: u64) -> io::Result<()> {
    let allowed = rlimit::increase_nofile_limit(wanted)?;
    if allowed < wanted {
        tracing::warn!("the system allows {allowed} open files, and each connection takes one");
    }
    Ok(())
}

fn public_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.context("expected an address like https://example.org/islewatch")?;
    ensure!(url.query().or(url.fragment()).is_none(), "leave out the part from ? or #");
    Ok(url)
}

fn host(text: &str) -> Result<Host> {
    Host::parse(text).ok().context("expected a name like grid.example.org, with no scheme or port")
}
