//! One table of the page's figures and the native ones.

use anyhow::Result;
use xshell::cmd;

use crate::tools::Tools;
use crate::{browser, dist, site};

pub fn run(tools: &Tools) -> Result<()> {
    let sh = tools.sh;
    browser::set_up(tools)?;
    dist::run(tools, None)?;
    let page = cmd!(sh, "node e2e/bench/run.js").read()?;
    let native =
        cmd!(sh, "cargo bench --quiet --package islewatch-sim --package islewatch --bench *")
            .env("ISLEWATCH_SITE", site::folder())
            .read()?;

    // Each benchmark prints its figures as lines of name, value and target, with tabs between.
    let figures = ["Figure\tMeasured\tTarget", "---\t---\t---"]
        .into_iter()
        .chain(page.lines())
        .chain(native.lines());
    let rows: Vec<Vec<&str>> = figures
        .filter(|line| line.contains('\t'))
        .map(|line| line.split('\t').chain([""]).take(3).collect())
        .collect();
    let widths = [0, 1, 2]
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    for row in rows {
        let cells: Vec<String> =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        println!("| {} |", cells.join(" | "));
    }
    Ok(())
}
