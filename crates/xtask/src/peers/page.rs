//! Writes a run's figures into the docs, with what they were measured on.

use std::path::Path;
use std::{env, thread};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::rows::Rows;
use super::{MANIFEST, chart, table};
use crate::js::PEERS;

const PAGE: &str = "docs/performance.md";
const CHART: &str = "images/performance.svg";
const BEGIN: &str = "<!-- Written by `cargo xtask peers --record`. -->\n";
const END: &str = "<!-- End of the recorded figures. -->\n";

const CRATES: [&str; 6] =
    ["parry2d-f64", "rapier2d-f64", "boxdd-sys", "i_overlay", "broccoli", "kiddo"];
const PACKAGES: [&str; 6] = ["pygame-ce", "pymunk", "shapely", "scipy", "numba", "numpy"];
const NPM_PACKAGES: [&str; 5] =
    ["@dimforge/rapier2d-compat", "bump-ts", "clipper2-wasm", "flatbush", "kdbush"];

pub fn record(sh: &Shell, python: &Path, rows: &Rows) -> Result<()> {
    let (machine, versions) = (machine(sh)?, versions(sh, python)?.join(", "));
    let figures = format!(
        "![The ratios of the table below]({CHART})\n\n{}\n\
         - Machine: {machine}.\n- Versions: {versions}.\n",
        table::markdown(rows)
    );
    sh.write_file(PAGE, with_figures(&sh.read_file(PAGE)?, &figures)?)?;
    sh.write_file(Path::new(PAGE).with_file_name(CHART), chart::svg(&rows.speeds))?;
    eprintln!("Recorded in {PAGE}. Bring the README's headline ratios into line with it.");
    Ok(())
}

fn with_figures(page: &str, figures: &str) -> Result<String> {
    let (before, rest) = page.split_once(BEGIN).with_context(|| format!("{PAGE} lacks {BEGIN}"))?;
    let (_, after) = rest.split_once(END).with_context(|| format!("{PAGE} lacks {END}"))?;
    Ok(format!("{before}{BEGIN}\n{figures}\n{END}{after}"))
}

fn machine(sh: &Shell) -> Result<String> {
    let cpu = sh.read_file("/proc/cpuinfo").unwrap_or_default();
    let model = cpu.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or("an unnamed processor", |(_, name)| name);
    let (cores, system, arch) =
        (thread::available_parallelism()?, env::consts::OS, env::consts::ARCH);
    Ok(format!("{model}, {cores} logical cores, {system} on {arch}"))
}

fn versions(sh: &Shell, python: &Path) -> Result<Vec<String>> {
    let mut versions = vec![cmd!(sh, "rustc --version").read()?, cmd!(sh, "{python} -V").read()?];
    for name in CRATES {
        let id = cmd!(sh, "cargo pkgid --manifest-path {MANIFEST} {name}").read()?;
        let (_, version) = id.rsplit_once('@').with_context(|| format!("{id} has no version"))?;
        versions.push(format!("{name} {version}"));
    }
    for name in PACKAGES {
        let script =
            format!("from importlib.metadata import version; print('{name}', version('{name}'))");
        versions.push(cmd!(sh, "{python} -c {script}").read()?);
    }
    versions.push(format!("Node.js {}", cmd!(sh, "node --version").read()?));
    for name in NPM_PACKAGES {
        let script = format!("require('./{PEERS}/node_modules/{name}/package.json').version");
        versions.push(format!("{name} {}", cmd!(sh, "node --print {script}").read()?));
    }
    Ok(versions)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_part_between_the_marks_is_replaced() {
        let page = with_figures(&format!("head\n{BEGIN}old\n{END}tail\n"), "new\n").unwrap();
        assert_eq!(page, format!("head\n{BEGIN}\nnew\n\n{END}tail\n"));
        assert!(with_figures(&format!("head\n{BEGIN}old\n"), "new\n").is_err());
    }

    #[test]
    fn the_page_has_its_marks() {
        with_figures(&crate::project::shell().unwrap().read_file(PAGE).unwrap(), "").unwrap();
    }
}
