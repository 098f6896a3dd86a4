//! Finds the build tools, and installs the missing ones into a per-user cache.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// A compiler that conda-forge has a WebAssembly standard library for.
const CONDA_RUST: &str = "1.96";

pub struct Tools<'a> {
    pub sh: &'a Shell,
    pub cache: PathBuf,
}

impl<'a> Tools<'a> {
    pub fn new(sh: &'a Shell) -> Result<Self> {
        let default = || Some(dirs::cache_dir()?.join("islewatch"));
        let cache = sh.var_os("ISLEWATCH_CACHE").map(PathBuf::from).or_else(default);
        Ok(Self { sh, cache: cache.context("there is no cache folder: set ISLEWATCH_CACHE")? })
    }

    /// Puts everything that building the site needs on the `PATH`.
    pub fn for_the_site(&self) -> Result<()> {
        self.wasm_target()?;
        self.ensure("trunk", "0.21", &|root| {
            self.conda(root, &[&format!("trunk={TRUNK}")])
                .or_else(|_| self.cargo_install("trunk", TRUNK, root))
        })?;
        self.wasm_opt()?;
        self.wasm_bindgen()
    }

    pub fn wasm_opt(&self) -> Result<()> {
        self.ensure("wasm-opt", "", &|root| {
            self.conda(root, &["binaryen"])
                .or_else(|_| self.cargo_install("wasm-opt", "0.116.1", root))
        })
    }

    /// The command must be of the same release as the library.
    pub fn wasm_bindgen(&self) -> Result<()> {
        let version = self.locked_version("wasm-bindgen")?;
        self.ensure("wasm-bindgen", &version, &|root| {
            self.cargo_install("wasm-bindgen-cli", &version, root)
        })
    }

    fn cargo_install(&self, name: &str, version: &str, root: &Path) -> Result<()> {
        let install =
            cmd!(self.sh, "cargo install {name} --version {version} --locked --root {root}");
        // Otherwise its build would land among the project's own.
        Ok(install.env_remove("CARGO_TARGET_DIR").run()?)
    }

    /// Makes `program`, at a version that contains `version`, runnable: from the `PATH`, the cache, or `install`.
    pub fn ensure(
        &self,
        program: &str,
        version: &str,
        install: &dyn Fn(&Path) -> Result<()>,
    ) -> Result<()> {
        let sh = self.sh;
        let works = || {
            cmd!(sh, "{program} --version")
                .quiet()
                .ignore_stderr()
                .read()
                .is_ok_and(|it| it.contains(version))
        };
        if works() {
            return Ok(());
        }
        let root = self.cache.join(format!("{program}-{version}").trim_end_matches('-'));
        self.prepend_path(&root.join("bin"))?;
        if !works() {
            eprintln!("Installing {program} {version} into {}", root.display());
            install(&root).with_context(|| {
                format!("{program} {version} is missing, and could not be installed")
            })?;
        }
        Ok(())
    }

    /// Installs packages from conda-forge.
    pub fn conda(&self, root: &Path, packages: &[&str]) -> Result<()> {
        let sh = self.sh;
        let manager = ["micromamba", "mamba", "conda"].into_iter().find(|name| self.has(name));
        let manager =
            manager.context("installing from conda-forge needs micromamba, mamba or conda")?;
        Ok(cmd!(sh, "{manager} create --quiet --yes --prefix {root} --override-channels -c conda-forge {packages...}").run()?)
    }

    /// Installs a system package, which works only as root on Debian and its kin, as in a container.
    pub fn debian(&self, package: &str) -> Result<()> {
        let sh = self.sh;
        ensure!(
            cmd!(sh, "id -u").read()? == "0" && self.has("apt-get"),
            "install {package} with the system's package manager"
        );
        eprintln!("Installing Debian's {package}");
        cmd!(sh, "apt-get update -qq").run()?;
        Ok(cmd!(sh, "apt-get install -qq -y {package}")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .ignore_stdout()
            .run()?)
    }

    /// For a program that one test needs. Outside CI, that test is skipped without it.
    pub fn try_to_have(&self, names: &[&str], package: &str) {
        if !names.iter().any(|name| self.has(name) || self.sh.path_exists(name))
            && let Err(why) = self.debian(package)
        {
            eprintln!("A test lacks {package}: {why}");
        }
    }

    pub fn has(&self, program: &str) -> bool {
        cmd!(self.sh, "{program} --version").quiet().ignore_stdout().ignore_stderr().run().is_ok()
    }

    pub fn prepend_path(&self, folder: &Path) -> Result<()> {
        let path = self.sh.var_os("PATH").unwrap_or_default();
        self.sh.set_var(
            "PATH",
            join_paths([folder.to_owned()].into_iter().chain(split_paths(&path)))?,
        );
        Ok(())
    }

    /// Rustup's where it can download, and otherwise a matched compiler from conda-forge.
    fn wasm_target(&self) -> Result<()> {
        let sh = self.sh;
        let library = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
        let conda_rust = self.cache.join(format!("rust-{CONDA_RUST}"));
        if sh.path_exists(library) {
            return Ok(());
        }
        if !sh.path_exists(conda_rust.join("bin/rustc")) {
            eprintln!("Installing Rust's WebAssembly target");
            if cmd!(sh, "rustup target add {WASM}").run().is_ok() {
                return Ok(());
            }
            self.conda(
                &conda_rust,
                &[&format!("rust={CONDA_RUST}"), &format!("rust-std-{WASM}={CONDA_RUST}")],
            )
            .context(
                "Rust's wasm32-unknown-unknown target is missing, and rustup could not add it",
            )?;
        }
        sh.set_var("CARGO", conda_rust.join("bin/cargo"));
        sh.set_var("RUSTC", conda_rust.join("bin/rustc"));
        self.prepend_path(&conda_rust.join("bin"))
    }

    fn locked_version(&self, package: &str) -> Result<String> {
        let id = cmd!(self.sh, "cargo pkgid {package}").read()?;
        Ok(id.rsplit('@').next().unwrap_or_default().into())
    }
}
