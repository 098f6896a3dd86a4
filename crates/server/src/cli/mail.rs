//! `islewatch mail`: lets mail sensors and relays use the collector.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Error, Result, ensure};
use islewatch_core::history::second;
use islewatch_core::wire::Query;
use islewatch_core::wire::mail::Mail;
use reqwest::StatusCode;

use super::client::Inbox;
use super::redact;
use crate::input;
use crate::provenance::Provenance;

/// The statuses of `sysexits.h` that mail servers act on.
const BOUNCE: u8 = 65;
const TRY_LATER: u8 = 75;

/// Hand one mail, on standard input, to the collector (for a mail server's pipe)
#[derive(clap::Args)]
pub struct Options {
    /// The collector's address. Unless it ends in /in/KEY, the key comes from --key-file or ISLEWATCH_KEY
    #[arg(long, value_name = "URL")]
    to: String,
    /// A file that holds the key, for mail servers that pass on no environment
    #[arg(long, value_name = "FILE")]
    key_file: Option<PathBuf>,
    /// The program that sends the answer to a QUERY
    #[arg(long, value_name = "FILE", default_value = "/usr/sbin/sendmail")]
    sendmail: PathBuf,
    /// The mail domain of the grid's objects (OpenSimulator: lsl.opensim.local)
    #[arg(long, value_name = "DOMAIN", default_value = "lsl.secondlife.com")]
    object_domain: String,
}

/// Why a mail was not delivered, which decides what the mail server does with it.
enum Failure {
    /// The mail itself is at fault.
    Unreadable(Error),
    /// Anything else, a wrong key included, can be put right while the mail waits.
    Temporary(Error),
}

pub fn run(options: &Options) -> ExitCode {
    let (status, error) = match deliver(options) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Unreadable(error)) => (BOUNCE, error),
        Err(Failure::Temporary(error)) => (TRY_LATER, error),
    };
    eprintln!("islewatch: {:#}", redact::error(error));
    status.into()
}

fn deliver(options: &Options) -> Result<(), Failure> {
    let inbox = Inbox::new(&options.to, options.key_file.as_deref()).map_err(Failure::Temporary)?;
    let mail = input::bytes(None)
        .and_then(|raw| Mail::read(&raw).map_err(input::problem))
        .map_err(Failure::Unreadable)?;
    let query = Query::read(&mail.body);
    let body = query.as_ref().map_or(mail.body, Query::to_string);

    let provenance = Provenance {
        at: mail.date.map(|date| second(date).try_into().unwrap_or(0)),
        sender: mail.sender,
        relay: None,
    };
    let reply = inbox.notify(&provenance, body).map_err(Failure::Temporary)?;
    match (reply.status, query) {
        (StatusCode::OK, None) => Ok(()),
        (StatusCode::OK, Some(query)) => send(options, &query.relay, &reply.text)
            .context("cannot answer with the program of --sendmail")
            .map_err(Failure::Temporary),
        (StatusCode::BAD_REQUEST, _) => Err(Failure::Unreadable(reply.refusal())),
        _ => Err(Failure::Temporary(reply.refusal())),
    }
}

/// Answers the relay that the query names, never the mail's sender, which anyone can forge.
fn send(options: &Options, relay: &str, dump: &str) -> Result<()> {
    let to = format!("{relay}@{}", options.object_domain);
    let mut sendmail =
        Command::new(&options.sendmail).args(["-i", "--", &to]).stdin(Stdio::piped()).spawn()?;
    // No subject: it would count against the 1,000 characters that a prim receives.
    let mail = format!("To: {to}\nAuto-Submitted: auto-replied\n\n{dump}\n");
    sendmail.stdin.take().context("it has no input")?.write_all(mail.as_bytes())?;
    let status = sendmail.wait()?;
    ensure!(status.success(), status);
    Ok(())
}
