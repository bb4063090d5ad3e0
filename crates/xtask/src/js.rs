//! Builds, tests and lints the npm package and the examples that use it.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::checks::is_installed;
use crate::project;
use crate::toolchain::{self, WASM};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
pub const PEERS: &str = "benches/peers/js";

/// Writes the modules, the scripts and their declarations to `bindings/js/dist`.
pub fn build(sh: &Shell) -> Result<()> {
    install(sh, ".")?;
    let rust = toolchain::shell_for(WASM)?;
    cmd!(rust, "cargo rustc --profile wasm --target {WASM} --locked --package collide-ffi")
        .args(["--crate-type", "staticlib"])
        .run()?;
    let library = project::target(sh, &format!("{WASM}/wasm/libcollide.a"));
    cmd!(rust, "{NPM} run --silent bundle -- {library}").run()?;
    script(sh, "types")
}

pub fn playground(sh: &Shell) -> Result<()> {
    build(sh)?;
    script(sh, "playground")
}

pub fn test(sh: &Shell) -> Result<()> {
    if !is_installed(sh, NPM) {
        println!("SKIPPED the JavaScript tests: install Node.js 20.19 or later, with npm");
        return Ok(());
    }
    build(sh)?;
    script(sh, "test")
}

pub fn lint(sh: &Shell) -> Result<()> {
    install(sh, ".")?;
    install(sh, PEERS)?;
    // The examples are checked against the package's declarations.
    script(sh, "types")?;
    script(sh, "lint")
}

/// Installs what a folder's `package.json` needs, unless that has been done since it changed.
pub fn install(sh: &Shell, folder: &str) -> Result<()> {
    let _inside = sh.push_dir(folder);
    let changed = |file| sh.current_dir().join(file).metadata().and_then(|it| it.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        // The package's own `prepare` script would come back here.
        cmd!(sh, "{NPM} ci --ignore-scripts --no-audit --no-fund").run()?;
    }
    Ok(())
}

fn script(sh: &Shell, name: &str) -> Result<()> {
    Ok(cmd!(sh, "{NPM} run --silent {name}").run()?)
}
