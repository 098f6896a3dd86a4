//! Every check, from the quickest to the slowest.

use anyhow::Result;
use xshell::cmd;

use crate::tools::Tools;
use crate::{browser, dist, lsl};

pub fn run(tools: &Tools) -> Result<()> {
    let sh = tools.sh;
    tools.for_the_site()?;
    browser::set_up(tools)?;
    tools.try_to_have(&["firefox", "firefox-esr"], "firefox-esr");
    tools.try_to_have(&["/usr/sbin/nginx"], "nginx");
    tools.try_to_have(&["/usr/bin/Xvfb"], "xvfb");
    tools.try_to_have(&["openssl", "/usr/bin/openssl"], "openssl");
    let python = lsl::set_up(tools)?;

    cmd!(sh, "cargo fmt --all --check").run()?;
    // The fuzz targets are a workspace of their own.
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    cmd!(sh, "npm --prefix e2e run lint").run()?;
    lsl::lint(sh, &python)?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    cmd!(
        sh,
        "cargo clippy --locked --manifest-path fuzz/Cargo.toml --all-targets -- --deny warnings"
    )
    .run()?;
    for features in ["", "split"] {
        cmd!(sh, "cargo clippy --locked --package islewatch-dashboard --all-targets --target wasm32-unknown-unknown --features {features} -- --deny warnings").run()?;
    }

    // The tests use what a release would hand out.
    dist::run(tools, None)?;
    cmd!(sh, "cargo test --locked --workspace").run()?;
    lsl::test(sh, &python)?;
    Ok(cmd!(sh, "npm --prefix e2e test").run()?)
}
