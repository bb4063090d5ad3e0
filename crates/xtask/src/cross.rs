//! The golden hashes: records them, and checks them on other targets.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::checks::is_installed;
use crate::project;

const RECORD: &str = "crates/golden/hash.txt";
const ARM: &str = "aarch64-unknown-linux-gnu";
const ARM_LINKER: &str = "aarch64-linux-gnu-gcc";
const WASM: &str = "wasm32-unknown-unknown";

/// Each program, and the Debian packages that provide it.
const PROGRAMS: [(&str, &str); 3] = [
    (ARM_LINKER, "gcc-aarch64-linux-gnu libc6-dev-arm64-cross"),
    ("qemu-aarch64", "qemu-user"),
    ("node", "nodejs"),
];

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

pub fn check(sh: &Shell) -> Result<()> {
    require_tools(sh)?;
    let build = || cmd!(sh, "cargo build --release --locked --package golden");
    build().run()?;
    build()
        .args(["--target", ARM])
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", ARM_LINKER)
        .run()?;
    build().args(["--target", WASM]).run()?;

    let [own, arm, wasm] = [
        "release/golden",
        &format!("{ARM}/release/golden"),
        &format!("{WASM}/release/golden.wasm"),
    ]
    .map(|path| project::target(sh, path));
    let hashes = [
        ("recorded", sh.read_file(RECORD)?.trim().to_owned()),
        (std::env::consts::ARCH, cmd!(sh, "{own}").read()?),
        ("aarch64, under qemu", cmd!(sh, "qemu-aarch64 -L /usr/aarch64-linux-gnu {arm}").read()?),
        ("wasm32, under Node", cmd!(sh, "node --eval {RUN_WASM} {wasm}").read()?),
    ];
    hashes.iter().for_each(|(target, hash)| println!("{hash}  {target}"));
    ensure!(hashes.iter().all(|(_, hash)| *hash == hashes[0].1), "the hashes differ");
    Ok(())
}

fn require_tools(sh: &Shell) -> Result<()> {
    let mut steps = String::new();
    for target in [ARM, WASM] {
        let library = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
        if !Path::new(&library).exists() {
            steps += &format!("\n  rustup target add {target}    (conda-forge: rust-std-{target})");
        }
    }
    for (_, packages) in PROGRAMS.iter().filter(|(program, _)| !is_installed(sh, program)) {
        steps += &format!("\n  apt-get install {packages}");
    }
    ensure!(steps.is_empty(), "this needs more tools. On Debian or Ubuntu:{steps}");
    Ok(())
}
