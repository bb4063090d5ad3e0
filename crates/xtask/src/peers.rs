//! Races collide against its peers, and gathers the results. `docs/performance.md` has the method.

mod chart;
mod page;
mod rows;
mod table;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use self::rows::Rows;
use crate::js::{self, NPM};
use crate::python;

/// The folders of `benches/peers`. Each has a Rust program, and may have a `peers.py`.
/// Its races in JavaScript, if it has any, are in the folder `js`.
const JOBS: [&str; 5] = ["world", "shapes", "levels", "tabletop", "proximity"];
/// A recorded figure is the median of this many runs.
const RECORDED_RUNS: usize = 3;
const MANIFEST: &str = "benches/peers/Cargo.toml";
const REQUIREMENTS: &str = "benches/peers/requirements.txt";

/// Runs one job, or all. With `--record` it runs all three times, and writes the medians into the docs.
pub fn run(sh: &Shell, arguments: &[&str]) -> Result<()> {
    let is_recorded = arguments == ["--record"];
    let jobs = if arguments.is_empty() || is_recorded { &JOBS } else { arguments };
    for job in jobs {
        ensure!(JOBS.contains(job), "{job} is no job: give one of {JOBS:?}, or --record alone");
    }

    let python = python::environment_with_collide(sh, REQUIREMENTS)?;
    js::build(sh)?;
    js::install(sh, js::PEERS)?;
    let runs = (0..if is_recorded { RECORDED_RUNS } else { 1 }).map(|_| measure(sh, &python, jobs));
    let rows = Rows::medians(runs.collect::<Result<_>>()?);
    if is_recorded {
        println!("The medians:\n\n{}", table::markdown(&rows));
        page::record(sh, &python, &rows)?;
    }
    let failures = rows.failures();
    ensure!(failures.is_empty(), "these rows miss their Must:\n  {}", failures.join("\n  "));
    Ok(())
}

/// The programs show their progress on stderr, and print their rows on stdout.
fn measure(sh: &Shell, python: &Path, jobs: &[&str]) -> Result<Rows> {
    let cargo = |verb, job| {
        cmd!(sh, "cargo {verb} --release --locked --manifest-path {MANIFEST} --package peers-{job}")
    };
    jobs.iter().try_for_each(|job| cargo("build", job).run())?;

    let mut rows = Rows::default();
    for (number, job) in (1..).zip(jobs) {
        let script = format!("benches/peers/{job}/peers.py");
        let in_rust = ("Rust", cargo("run", job).arg("--quiet"));
        let in_python = sh.path_exists(&script).then(|| ("Python", cmd!(sh, "{python} {script}")));
        let folder = js::PEERS;
        let in_js = sh
            .path_exists(format!("{folder}/{job}.ts"))
            .then(|| ("JavaScript", cmd!(sh, "{NPM} run --silent --prefix {folder} {job}")));
        for (language, program) in [in_rust].into_iter().chain(in_python).chain(in_js) {
            eprintln!("\n[{number}/{}] {job}, from {language}", jobs.len());
            rows.read(&program.read()?).with_context(|| format!("{job}, from {language}"))?;
        }
    }
    println!("\n{}", table::markdown(&rows));
    Ok(rows)
}
