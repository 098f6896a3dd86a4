//! The in-world scripts' harness, which is written in Python.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools::Tools;

const HARNESS: &str = "lsl/harness";

/// Installs the harness's packages into the cache, and gives the Python that has them.
pub fn set_up(tools: &Tools) -> Result<PathBuf> {
    let (sh, root) = (tools.sh, tools.cache.join("lsl-python"));
    let python = root.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let wanted = sh.read_file(format!("{HARNESS}/requirements.txt"))?;
    let installed = root.join("requirements.txt");
    if !sh.read_file(&installed).is_ok_and(|it| it == wanted) || !python.exists() {
        eprintln!("Installing the LSL test tools into {}", root.display());
        sh.remove_path(&root)?;
        if cmd!(sh, "python3 -m venv {root}").run().is_err() {
            sh.remove_path(&root)?;
            let from_conda = tools.conda(&root, &["python=3.11", "pip"]);
            from_conda.context("the LSL tests need Python 3.10 or later, with venv")?;
        }
        cmd!(sh, "{python} -m pip install --quiet -r {HARNESS}/requirements.txt").run()?;
        sh.write_file(installed, wanted)?;
    }
    // The browser tests run a sensor too.
    sh.set_var("ISLEWATCH_PYTHON", &python);
    Ok(python)
}

pub fn lint(sh: &Shell, python: &Path) -> Result<()> {
    let _inside = sh.push_dir(HARNESS);
    cmd!(sh, "{python} -m ruff format --check").run()?;
    cmd!(sh, "{python} -m ruff check").run()?;
    Ok(cmd!(sh, "{python} -m mypy").run()?)
}

/// Runs the scripts against the binary in `target/dist`.
pub fn test(sh: &Shell, python: &Path) -> Result<()> {
    let _inside = sh.push_dir(HARNESS);
    Ok(cmd!(sh, "{python} -m pytest --quiet").run()?)
}
