//! The ways of installing that compile the library again, and so are too slow for every test run.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::js::NPM;
use crate::{cmake, project, python};

/// The ways that use git see the last commit, and the others the files as they are.
pub fn test(sh: &Shell) -> Result<()> {
    let (checkout, scratch) = (sh.current_dir(), sh.create_temp_dir()?);
    let (package, scratch) = (checkout.join("bindings/python"), scratch.path());
    let commit = cmd!(sh, "git rev-parse HEAD").read()?;
    let target = scratch.join("target");
    let tools = python::environment(sh, python::TOOLS)?;

    let install = |name: &str, what: &[&OsStr]| use_package(sh, &scratch.join(name), what);
    install("path", &[package.as_ref()])?;
    install("editable", &["--editable".as_ref(), package.as_ref()])?;
    {
        // The sdist goes first: its files are dated in the past, so a used folder would seem fresh.
        let _target = sh.push_env("CARGO_TARGET_DIR", &target);
        cmd!(sh, "{tools} -m build --outdir {scratch}/dist {package}").run()?;
        let wheel = project::files(sh, scratch.join("dist"), "whl")?;
        let wheel = wheel.first().context("no wheel was built")?;
        install("wheel", &[wheel.as_ref()])?;
        let url =
            format!("git+file://{}@{commit}#subdirectory=bindings/python", checkout.display());
        install("git", &[url.as_ref()])?;
    }
    let settings = [
        cmake::setting("CHECKOUT", &checkout),
        cmake::setting("COLLIDE_CARGO_TARGET_DIR", &target),
        format!("-DCOMMIT={commit}"),
    ];
    cmake::user(sh, "FetchContent", &settings)?;
    use_npm_package(sh, &scratch.join("npm-git"), &format!("git+file://{}", checkout.display()))?;
    println!("every way of installing works");
    Ok(())
}

/// Installs into a new environment, and does all three jobs there with no Rust on the PATH.
pub fn use_package(sh: &Shell, folder: &Path, what: &[&OsStr]) -> Result<()> {
    let (script, python) =
        (sh.current_dir().join("tests/three_jobs.py"), folder.join("bin/python"));
    cmd!(sh, "python3 -m venv {folder}").run()?;
    let _outside = sh.push_dir(folder);
    let is_wheel = what.iter().any(|name| Path::new(name).extension() == Some("whl".as_ref()));
    let _no_rust = is_wheel.then(|| sh.push_env("PATH", folder.join("bin")));
    cmd!(sh, "{python} -m pip install --quiet {what...}").run()?;
    Ok(cmd!(sh, "{python} -I {script}").env("PATH", folder.join("bin")).run()?)
}

/// Installs into a new project, and does all three jobs there.
pub fn use_npm_package(sh: &Shell, folder: &Path, what: &str) -> Result<()> {
    sh.write_file(folder.join("package.json"), r#"{ "type": "module" }"#)?;
    sh.copy_file("tests/three_jobs.js", folder)?;
    let _outside = sh.push_dir(folder);
    cmd!(sh, "{NPM} install --no-audit --no-fund {what}").run()?;
    Ok(cmd!(sh, "node three_jobs.js").run()?)
}
