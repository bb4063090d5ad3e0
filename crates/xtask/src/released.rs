//! Runs the programs of each released commit on today's code: its tests, examples and doc blocks.

mod excused;

use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use self::excused::Excused;
use crate::checks::{Checks, quietly};
use crate::native::{C, CPP, Language};
use crate::{project, python};

/// Every release, oldest first.
const RELEASES: [Release; 1] = [Release {
    commit: "2129acc625cf1720158b0829bf073de0824e2c31",
    excused_in_python: excused::IN_2129ACC,
}];

const GROUPS: [&str; 3] = ["rust", "native", "python"];

struct Release {
    commit: &'static str,
    excused_in_python: &'static [Excused],
}

/// Runs the named groups, or all.
pub fn run(sh: &Shell, groups: &[&str]) -> Result<()> {
    for Release { commit, excused_in_python } in RELEASES {
        let old = project::target(sh, &format!("released/{commit:.7}"));
        unpack(sh, commit, &old)?;
        for &group in if groups.is_empty() { &GROUPS } else { groups } {
            match group {
                "rust" => run_rust(sh, &old),
                "native" => run_native(sh, &old),
                "python" => run_python(sh, &old, excused_in_python),
                _ => bail!("{group} is no group: give some of {GROUPS:?}"),
            }
            .with_context(|| format!("a {group} program of {commit:.7} no longer works"))?;
        }
    }
    Ok(())
}

fn unpack(sh: &Shell, commit: &str, folder: &Path) -> Result<()> {
    sh.remove_path(folder)?;
    let archive = sh.create_dir(folder)?.join("release.tar");
    cmd!(sh, "git archive --output {archive} {commit}")
        .run()
        .context("this needs the whole history: run `git fetch --unshallow`")?;
    Ok(cmd!(sh, "tar --extract --touch --file {archive} --directory {folder}").run()?)
}

/// Builds the release's tests in a crate outside the workspace, as a user's program is.
fn run_rust(sh: &Shell, old: &Path) -> Result<()> {
    let today = sh.current_dir();
    let mut manifest =
        include_str!("released/user.toml").replace("CHECKOUT", &today.to_string_lossy());
    let mut parents = vec![old.join("examples/rust")];
    parents.extend(sh.read_dir(old.join("crates"))?.iter().map(|folder| folder.join("tests")));
    for parent in parents.iter().filter(|parent| parent.exists()) {
        for folder in sh.read_dir(parent)?.iter().filter(|folder| folder.join("main.rs").exists()) {
            let (name, main) = (folder.file_name().unwrap_or_default(), folder.join("main.rs"));
            manifest += &format!("\n[[test]]\nname = {name:?}\npath = {main:?}\n");
        }
    }
    sh.write_file(old.join("user/Cargo.toml"), manifest)?;
    sh.copy_file("Cargo.lock", old.join("user"))?;
    let target = project::target(sh, "");
    let _user = sh.push_dir(old.join("user"));
    Ok(cmd!(sh, "cargo test --quiet --target-dir {target}").run()?)
}

/// With its own headers a program stands for one that is not built again.
fn run_native(sh: &Shell, old: &Path) -> Result<()> {
    let library = project::build_library(sh)?.display().to_string();
    let link = &[format!("-L{library}"), format!("-Wl,-rpath,{library}")];
    let mut checks = Checks::default();
    for Language { extension, standard, compiler, .. } in [CPP, C] {
        for folder in ["tests", "examples"].map(|kind| old.join(kind).join(extension)) {
            for source in project::files(sh, folder, extension)? {
                for (whose, root) in [("its", old.to_owned()), ("today's", sh.current_dir())] {
                    let (source, headers) = (source.clone(), root.join("include"));
                    let name = source.strip_prefix(old)?.display();
                    checks.add(format!("{name} with {whose} headers"), move |sh| {
                        let scratch = sh.create_temp_dir()?;
                        let (tests, program) = (old.join("tests"), scratch.path().join("program"));
                        let compile =
                            cmd!(sh, "{compiler} {standard} -I{headers} -I{tests} {source}");
                        let libraries = ["-lcollide", "-lm", "-pthread"];
                        quietly(compile.args(link).args(libraries).arg("-o").arg(&program))?;
                        let _scratch = sh.push_dir(scratch.path());
                        quietly(cmd!(sh, "{program}"))
                    });
                }
            }
        }
    }
    checks.run("released")
}

fn run_python(sh: &Shell, old: &Path, excused: &[Excused]) -> Result<()> {
    let python = python::environment_with_collide(sh, python::TOOLS)?;
    let _bindings = sh.push_dir(old.join("bindings/python"));
    let mut pytest = cmd!(sh, "{python} -m pytest --quiet tests");
    for Excused { test, reason } in excused {
        println!("EXCUSED {test}: {reason}");
        // A whole file may not even import.
        let option = if test.contains("::") { "--deselect" } else { "--ignore" };
        pytest = pytest.args([option, &format!("tests/{test}")]);
    }
    Ok(pytest.run()?)
}
