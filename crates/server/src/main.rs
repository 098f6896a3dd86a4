//! The `islewatch` binary. [`cli`] starts [`http`], which serves what [`team`] knows.

mod budget;
mod cli;
mod clock;
mod http;
mod input;
mod limits;
mod provenance;
mod team;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use crate::cli::{backup, decode, mail, redact, serve, simulate};

/// Shows Second Life's mentors where newcomers are waiting with nobody to help them.
#[derive(Parser)]
#[command(name = "islewatch", version)]
enum Command {
    Serve(serve::Options),
    Backup(backup::Options),
    Decode(decode::Options),
    Simulate(simulate::Options),
    Mail(mail::Options),
}

fn main() -> ExitCode {
    let command = Command::try_parse().unwrap_or_else(|error| redact::usage_error(error).exit());
    let outcome = match command {
        Command::Serve(options) => serve::run(options),
        Command::Backup(options) => backup::run(&options),
        Command::Decode(options) => decode::run(&options),
        Command::Simulate(options) => simulate::run(&options).map_err(redact::error),
        Command::Mail(options) => return mail::run(&options),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("islewatch: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
