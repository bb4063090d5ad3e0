//! A Windows 10 under `target/wine`, with Python in it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::checks::quietly;
use crate::tools::MINGW_GCC;
use crate::{project, python};

/// No installers or debugger, which would open windows, and Python's own C runtime before wine's.
const OVERRIDES: &str = "mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b";
const PYTHON_VERSION: &str = "3.11";
/// pip reads a requirement's markers for the system that it runs on, so it would miss colorama.
const TEST_PACKAGES: [&str; 3] = ["pytest", "colorama", "pygame-ce"];

pub fn command(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "wine")
        .env("WINEPREFIX", project::target(sh, "wine/prefix"))
        .env("WINEDLLOVERRIDES", OVERRIDES)
        .env("WINEDEBUG", "-all")
}

pub fn set_up(sh: &Shell) -> Result<()> {
    let folder = sh.create_dir(project::target(sh, "wine"))?;
    quietly(command(sh).args(["winecfg", "-v", "win10"]))?;
    let library = folder.join("prefix/drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        let gcc = MINGW_GCC.program;
        quietly(cmd!(sh, "{gcc} -shared tests/wine/bcryptprimitives.c -o {library}"))?;
    }
    Ok(())
}

/// Returns `python.exe`, which has `wheel` and what the tests need.
pub fn python_with(sh: &Shell, wheel: &Path) -> Result<PathBuf> {
    let folder = project::target(sh, "wine/python");
    if !folder.join("python.exe").exists() {
        let create = cmd!(sh, "micromamba create --yes --prefix {folder} --channel conda-forge")
            .args(["--platform", "win-64", &format!("python={PYTHON_VERSION}")]);
        quietly(create.env("CONDA_OVERRIDE_WIN", "10"))?;
    }
    let python = python::environment(sh, crate::dist::REQUIREMENTS)?;
    let packages = folder.join("Lib/site-packages");
    let install = cmd!(sh, "{python} -m pip install --upgrade --no-compile --target {packages}")
        .args(["--platform=win_amd64", "--only-binary=:all:", "--python-version", PYTHON_VERSION]);
    quietly(install.args(TEST_PACKAGES).arg(wheel))?;
    Ok(folder.join("python.exe"))
}
