//! The golden hashes: records them, and compares another target's with the record.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::project;
use crate::toolchain::{self, WASM};

const RECORD: &str = "crates/golden/hash.txt";

const RUN_WASM: &str = "
    const module = new WebAssembly.Module(require('fs').readFileSync(process.argv[1]));
    const { golden_count, golden_hash } = new WebAssembly.Instance(module).exports;
    const hex = (_, workload) =>
        BigInt.asUintN(64, golden_hash(workload)).toString(16).padStart(16, '0');
    console.log(Array.from({ length: golden_count() }, hex).join(' '));";

/// Accepts the results as they are now.
pub fn record(sh: &Shell) -> Result<()> {
    let hash = cmd!(sh, "cargo run --locked --package golden").read()?;
    println!("{RECORD} is now {hash}");
    Ok(sh.write_file(RECORD, hash + "\n")?)
}

/// Builds the program that prints the hashes, and returns its path without an extension.
pub fn build(sh: &Shell, target: &str) -> Result<PathBuf> {
    // Naming collide-ffi gives the dependencies the library's features, so both share one build.
    cmd!(sh, "cargo build --release --locked --package golden --package collide-ffi")
        .args(["--bin", "golden", "--target", target])
        .run()?;
    Ok(project::target(sh, &format!("{target}/release/golden")))
}

/// Fails unless `program` prints the recorded hashes.
pub fn compare(sh: &Shell, platform: &str, program: Cmd<'_>) -> Result<()> {
    let (recorded, hashes) = (sh.read_file(RECORD)?, program.read()?);
    ensure!(hashes == recorded.trim(), "{platform} gives\n{hashes}\nbut {RECORD} has\n{recorded}");
    println!("ok      the golden hashes, on {platform}: {hashes}");
    Ok(())
}

/// The tests compare a debug build, and this an optimised one.
pub fn check_host() -> Result<()> {
    let sh = &project::shell()?;
    let host = toolchain::host(sh)?;
    compare(sh, &host, sh.cmd(build(sh, &host)?))
}

pub fn check_wasm() -> Result<()> {
    let sh = &toolchain::shell_for(WASM)?;
    let module = build(sh, WASM)?.with_extension("wasm");
    compare(sh, "wasm32", cmd!(sh, "node --eval {RUN_WASM} {module}"))
}
