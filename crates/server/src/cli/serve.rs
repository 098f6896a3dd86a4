//! `islewatch serve`: HTTP and SQLite around the core's collector.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use tokio::net::TcpListener;
use url::{Host, Url};

use super::announce;
use crate::http::{self, listener};
use crate::team::database::{Database, Folder};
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
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8008")]
    listen: String,
    /// The folder for the key and the database
    #[arg(long, value_name = "DIR", default_value = "islewatch-data")]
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
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    tracing_subscriber::fmt().with_target(false).with_writer(std::io::stderr).init();
    // The usual limit of 1,024 open files would be the limit on viewers.
    let files = rlimit::increase_nofile_limit(limits::OPEN_FILES)?;
    if files < limits::OPEN_FILES {
        tracing::warn!("the system allows {files} open files, and each connection takes one");
    }

    let (layout, layout_csv) = input::layout(options.layout.as_deref())?;
    let folder = Folder::claim(&options.data)?;
    let key = Key::load(&folder)?;
    let database = Database::open(&folder.database())?;
    let registered = database.prims()?;
    let writer = Writer::new(database, layout.into(), clock::now())?;
    let live = writer.live();
    let queue = Queue::start(writer);
    let hosts = AllowedHosts(options.allow_host);
    let prims = Arc::new(Prims::new(registered, hosts, queue.clone(), Arc::clone(&live))?);

    let listener = TcpListener::bind(&options.listen).await.with_context(|| {
        format!("cannot listen on {} (choose another address with --listen)", options.listen)
    })?;
    announce::print(listener.local_addr()?, options.public_url.as_ref(), &key);
    let routes = http::all(http::Parts {
        key,
        live: Arc::clone(&live),
        queue: queue.clone(),
        prims: Arc::clone(&prims),
        archive: Database::open(&folder.database())?,
        layout_csv,
        has_own_layout: options.layout.is_some(),
        registrations_per_second: options.registrations_per_second,
    });

    tokio::spawn(listener::accept_forever(listener, routes));
    tokio::spawn(prims.ask_forever());
    tokio::spawn(Live::publish_forever(live));
    told_to_stop().await?;
    queue.save_history().await;
    Ok(())
}

async fn told_to_stop() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        tokio::select! {
            _ = terminate.recv() => Ok(()),
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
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
