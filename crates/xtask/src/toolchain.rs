//! Finds or fetches a Rust that can build for another target.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::checks::is_installed;
use crate::project;

pub const WASM: &str = "wasm32-unknown-unknown";
/// What conda-forge is asked for, where rustup cannot add a target.
const CONDA_RUST: &str = "rust=1.94.0";

/// A shell whose `cargo` can build for `target`.
pub fn shell_for(target: &str) -> Result<Shell> {
    let sh = project::shell()?;
    if has(&sh, target)? || cmd!(sh, "rustup target add {target}").run().is_ok() {
        return Ok(sh);
    }

    let prefix = project::target(&sh, "toolchain");
    if !prefix.join("lib/rustlib").join(target).exists() {
        let advice = format!("install rustup or micromamba, to get Rust's target {target}");
        ensure!(is_installed(&sh, "micromamba"), advice);
        let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
        cmd!(sh, "micromamba {verb} --quiet --yes --prefix {prefix} --channel conda-forge")
            .args([CONDA_RUST, &format!("rust-std-{target}")])
            .run()?;
    }
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = [prefix.join("bin")].into_iter().chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(sh)
}

fn has(sh: &Shell, target: &str) -> Result<bool> {
    Ok(Path::new(&cmd!(sh, "rustc --print target-libdir --target {target}").read()?).exists())
}
