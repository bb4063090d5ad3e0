//! The project's own commands.

#![forbid(unsafe_code)]

mod checks;
mod cmake;
mod cross;
mod dist;
mod header;
mod js;
mod native;
mod packages;
mod peers;
mod platform;
mod project;
mod python;
mod released;
mod toolchain;
mod tools;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  test [GROUP]                run every test, or those of rust, native, python or js
  lint                        run rustfmt, clippy, rustdoc, clang-format, ruff, mypy, ESLint and tsc
  js                          build the npm package
  playground                  build that, and serve the playground to this machine
  released [GROUP...]         run the programs of each release on today's code
  packages                    install in each way that compiles the library again (slow)
  peers [JOB|--record]        race the peers (slow). --record writes docs/performance.md
  dist [PLATFORM...]          write the wheels, archives and npm package to target/dist (slow)
  cross [PLATFORM...]         test on the host, wasm, aarch64 and windows, in emulators (slow)
  golden                      record the golden hash, after a change to results that you meant
  header                      regenerate include/collide.h and the bindings' copies of it";

fn main() -> Result<()> {
    let sh = &project::shell()?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => {
            [test_rust, native::test, python::test, js::test].iter().try_for_each(|test| test(sh))
        }
        ["test", "rust"] => test_rust(sh),
        ["test", "native"] => native::test(sh),
        ["test", "python"] => python::test(sh),
        ["test", "js"] => js::test(sh),
        ["js"] => js::build(sh),
        ["playground"] => js::playground(sh),
        ["lint"] => lint(sh),
        ["released", ref groups @ ..] => released::run(sh, groups),
        ["packages"] => packages::test(sh),
        ["peers", ref rest @ ..] => peers::run(sh, rest),
        ["dist", ref names @ ..] => dist::run(sh, names),
        ["cross", ref names @ ..] => cross::run(sh, names),
        ["golden"] => cross::hashes::record(sh),
        ["header"] => header::write(sh),
        _ => bail!(USAGE),
    }
}

fn test_rust(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo test --locked --workspace --exclude xtask").run()?;
    // On its own, xtask reuses the dependencies that were built to run it.
    Ok(cmd!(sh, "cargo test --locked --package xtask").run()?)
}

fn lint(sh: &Shell) -> Result<()> {
    for manifest in ["Cargo.toml", "benches/peers/Cargo.toml", "fuzz/Cargo.toml"] {
        cmd!(sh, "cargo fmt --manifest-path {manifest} --all --check").run()?;
        cmd!(sh, "cargo clippy --manifest-path {manifest} --locked --workspace --all-targets")
            .args(["--", "-D", "warnings"])
            .run()?;
    }
    cmd!(sh, "cargo doc --locked --workspace --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    native::lint(sh)?;
    python::lint(sh)?;
    js::lint(sh)
}
