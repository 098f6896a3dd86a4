//! The project's chores, run as `cargo xtask`.

mod bench;
mod browser;
mod dist;
mod lsl;
mod site;
mod test;
mod tools;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use pico_args::Arguments;
use site::Build;
use tools::Tools;
use xshell::Shell;

const USAGE: &str = "\
cargo xtask serve [--port N]            build the dashboard and serve it
cargo xtask test                        run every check and test
cargo xtask dist [--target TRIPLE]      write the site, the single file, the binary and an archive to target/dist
cargo xtask bench                       print the performance table
cargo xtask site [--debug] [--out DIR]  build just the site, to target/site

Each installs what it is missing into a per-user cache (ISLEWATCH_CACHE).";

fn main() -> Result<()> {
    let mut args = Arguments::from_env();
    let sh = Shell::new()?;
    sh.change_dir(root());
    let tools = Tools::new(&sh)?;
    match args.subcommand()?.as_deref() {
        Some("serve") => site::serve(&tools, args.opt_value_from_str("--port")?.unwrap_or(8080)),
        Some("test") => test::run(&tools),
        Some("dist") => {
            let target: Option<String> = args.opt_value_from_str("--target")?;
            dist::run(&tools, target.as_deref())
        }
        Some("bench") => bench::run(&tools),
        Some("site") => {
            let out: Option<PathBuf> = args.opt_value_from_str("--out")?;
            let build = if args.contains("--debug") { Build::Debug } else { Build::Split };
            site::build(&tools, build, &out.unwrap_or_else(site::folder))
        }
        // Trunk's post-build hook.
        Some("finish") => site::finish(&tools),
        _ => bail!("expected one of\n\n{USAGE}"),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// Where cargo writes.
fn target_folder(sh: &Shell) -> PathBuf {
    root().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}
