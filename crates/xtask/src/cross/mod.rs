//! Tests on other platforms: WebAssembly under Node, aarch64 under qemu, and Windows under wine.

mod arm;
pub mod hashes;
mod programs;
mod windows;
mod wine;

use anyhow::Result;
use xshell::Shell;

use crate::platform;
use crate::tools::{
    self, ARM_GCC, CMAKE, MICROMAMBA, MINGW_GCC, MINGW_GXX, NPM, PYTHON, QEMU, Tool, WINE,
};

struct Suite {
    name: &'static str,
    tools: &'static [Tool],
    run: fn() -> Result<()>,
}

const SUITES: [Suite; 4] = [
    Suite { name: "host", tools: &[], run: hashes::check_host },
    Suite { name: "wasm", tools: &[NPM], run: hashes::check_wasm },
    Suite { name: "aarch64", tools: &[CMAKE, PYTHON, ARM_GCC, QEMU], run: arm::test },
    Suite {
        name: "windows",
        tools: &[CMAKE, PYTHON, MINGW_GCC, MINGW_GXX, WINE, MICROMAMBA],
        run: windows::test,
    },
];

/// Runs the checks of the named platforms, or with no name those of all.
pub fn run(sh: &Shell, names: &[&str]) -> Result<()> {
    let chosen = platform::choose(names, &SUITES.map(|suite| suite.name))?;
    let suites = || SUITES.iter().filter(|suite| chosen.contains(&suite.name));
    tools::require(sh, suites().flat_map(|suite| suite.tools).copied())?;
    suites().try_for_each(|suite| (suite.run)())
}
