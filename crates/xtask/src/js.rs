//! Builds, tests and lints the npm package and the examples that use it.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::checks::is_installed;
use crate::project;
use crate::toolchain::{self, WASM};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Writes the ES module, the script and their declarations to `bindings/js/dist`.
pub fn build(sh: &Shell) -> Result<()> {
    let rust = toolchain::shell_for(WASM)?;
    cmd!(rust, "cargo build --profile wasm --target {WASM} --locked --package collide-ffi")
        .run()?;
    let built = project::target(sh, &format!("{WASM}/wasm/collide.wasm"));
    sh.copy_file(built, sh.create_dir("bindings/js/dist")?)?;
    script(sh, "bundle")?;
    script(sh, "types")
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
    // The examples are checked against the package's declarations.
    script(sh, "types")?;
    script(sh, "lint")
}

/// Runs a script of `package.json`, after installing the tools if they are missing.
pub fn script(sh: &Shell, name: &str) -> Result<()> {
    if !sh.path_exists("node_modules") {
        // The package's own `prepare` script would come back here.
        cmd!(sh, "{NPM} ci --ignore-scripts --no-audit --no-fund").run()?;
    }
    Ok(cmd!(sh, "{NPM} run --silent {name}").run()?)
}
