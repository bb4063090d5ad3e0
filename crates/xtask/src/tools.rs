//! The programs that builds for other platforms need, and how to get them.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::checks::is_installed;

/// A program, and what installs it.
#[derive(Clone, Copy)]
pub struct Tool {
    pub program: &'static str,
    advice: &'static str,
}

const fn tool(program: &'static str, advice: &'static str) -> Tool {
    Tool { program, advice }
}

pub const ARM_GCC: Tool =
    tool("aarch64-linux-gnu-gcc", "apt-get install gcc-aarch64-linux-gnu libc6-dev-arm64-cross");
pub const CMAKE: Tool = tool("cmake", "apt-get install cmake make");
pub const MICROMAMBA: Tool = tool("micromamba", "get micromamba, which fetches Python for Windows");
pub const MINGW_GCC: Tool =
    tool("x86_64-w64-mingw32-gcc", "apt-get install gcc-mingw-w64-x86-64-posix");
pub const MINGW_GXX: Tool =
    tool("x86_64-w64-mingw32-g++", "apt-get install g++-mingw-w64-x86-64-posix");
pub const NPM: Tool = tool(crate::js::NPM, "get Node.js 20.19 or later, with npm");
pub const PYTHON: Tool = tool("python3", "apt-get install python3-venv");
pub const QEMU: Tool = tool("qemu-aarch64", "apt-get install qemu-user");
pub const WINE: Tool = tool("wine", "apt-get install wine wine64");

/// Names all that are missing at once, before any slow work starts.
pub fn require(sh: &Shell, tools: impl IntoIterator<Item = Tool>) -> Result<()> {
    let missing = tools.into_iter().filter(|tool| !is_installed(sh, tool.program));
    let steps: BTreeSet<String> = missing.map(|tool| format!("\n  {}", tool.advice)).collect();
    let steps = String::from_iter(steps);
    ensure!(steps.is_empty(), "this needs more tools. On Debian or Ubuntu:{steps}");
    Ok(())
}
