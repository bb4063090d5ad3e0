//! Where things are in the checkout.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("crates/xtask")
}

/// A shell in the root of the checkout.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    // Cargo adds its debug folders, where a stale library would be loaded before the one under test.
    let (own, listed) = (target(&sh, ""), sh.var_os("LD_LIBRARY_PATH").unwrap_or_default());
    let others = env::split_paths(&listed).filter(|folder| !folder.starts_with(&own));
    sh.set_var("LD_LIBRARY_PATH", env::join_paths(others)?);
    Ok(sh)
}

/// A path under cargo's target folder, wherever the shell is.
pub fn target(sh: &Shell, path: &str) -> PathBuf {
    root().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join(path)
}

/// Builds `libcollide` as users do, and returns its folder.
pub fn build_library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release --locked --package collide-ffi").run()?;
    Ok(target(sh, "release"))
}

/// The files of a folder that have an extension, in order.
pub fn files(sh: &Shell, folder: impl AsRef<Path>, extension: &str) -> Result<Vec<PathBuf>> {
    let folder = folder.as_ref();
    let mut files = if sh.path_exists(folder) { sh.read_dir(folder)? } else { Vec::new() };
    files.retain(|file| file.extension().is_some_and(|own| own == extension));
    Ok(files)
}
