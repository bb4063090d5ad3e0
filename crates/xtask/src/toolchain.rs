//! Finds or fetches a Rust that can build for another target.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::checks::is_installed;
use crate::platform::WINDOWS;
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
    // conda-forge has no standard library for MinGW, only the source to build one from.
    let is_from_source = target == WINDOWS.rust_target;
    if !prefix.join("lib/rustlib").join(target).exists() {
        let advice = format!("install rustup or micromamba, to get Rust's target {target}");
        ensure!(is_installed(&sh, "micromamba"), advice);
        let library = if is_from_source { "rust-src" } else { &format!("rust-std-{target}") };
        let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
        cmd!(sh, "micromamba {verb} --quiet --yes --prefix {prefix} --channel conda-forge")
            .args([CONDA_RUST, library])
            .run()?;
    }
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = [prefix.join("bin")].into_iter().chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    if is_from_source && !has(&sh, target)? {
        build_standard_library(&sh, &prefix.join("lib/rustlib"), target)?;
    }
    Ok(sh)
}

fn build_standard_library(sh: &Shell, rustlib: &Path, target: &str) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let _source = sh.push_dir(rustlib.join("src/rust/library"));
    let _unstable = sh.push_env("RUSTC_BOOTSTRAP", "1");
    cmd!(sh, "cargo build --release --locked --package sysroot --target {target}")
        .env("CARGO_TARGET_DIR", scratch.path())
        .env("RUSTFLAGS", "-Zforce-unstable-if-unmarked -Cembed-bitcode=yes")
        .run()?;
    let folder = sh.create_dir(rustlib.join(target).join("lib"))?;
    for library in project::files(sh, scratch.path().join(target).join("release/deps"), "rlib")? {
        sh.copy_file(library, &folder)?;
    }
    for name in ["rsbegin", "rsend"] {
        cmd!(sh, "rustc --target {target} --emit=obj --out-dir {folder} rtstartup/{name}.rs")
            .run()?;
    }
    Ok(())
}

/// Rust's name for this machine.
pub fn host(sh: &Shell) -> Result<String> {
    Ok(cmd!(sh, "rustc --print host-tuple").read()?)
}

fn has(sh: &Shell, target: &str) -> Result<bool> {
    Ok(Path::new(&cmd!(sh, "rustc --print target-libdir --target {target}").read()?).exists())
}
