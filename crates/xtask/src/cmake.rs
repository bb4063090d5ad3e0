//! Builds a user's project in each way that `docs/install.md` gives for C and C++.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::checks::{Checks, quietly};
use crate::project;

/// Each build is in a new folder outside the checkout. All share the library that cargo has built.
pub fn add_checks(sh: &Shell, checks: &mut Checks<'_>) {
    if !checks.has(sh, "cmake", "the CMake and pkg-config builds") {
        return;
    }
    let has_pkg_config = checks.has(sh, "pkg-config", "the pkg-config builds");
    checks.add("cmake --install, and its users".into(), move |sh| installed(sh, has_pkg_config));
    for way in ["add_subdirectory", "FetchContent"] {
        checks.add(format!("cmake: {way}"), move |sh| {
            let checkout = sh.current_dir();
            let settings = [
                setting("CHECKOUT", &checkout),
                setting("FETCHCONTENT_SOURCE_DIR_COLLIDE", &checkout),
                setting("COLLIDE_CARGO_TARGET_DIR", &project::target(sh, "")),
            ];
            user(sh, way, &settings)
        });
    }
}

pub fn setting(name: &str, path: &Path) -> String {
    format!("-D{name}={}", path.display())
}

pub fn build(sh: &Shell, source: &str, folder: &Path, settings: &[String]) -> Result<()> {
    quietly(cmd!(sh, "cmake -S {source} -B {folder} {settings...}"))?;
    quietly(cmd!(sh, "cmake --build {folder}"))
}

/// Builds and runs `tests/cmake`.
pub fn user(sh: &Shell, way: &str, settings: &[String]) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    build(sh, "tests/cmake", folder.path(), &[settings, &[format!("-DWAY={way}")]].concat())?;
    run(sh, &folder.path().join("with_collide"), true)?;
    run(sh, &folder.path().join("with_static"), false)
}

/// Runs a program that must ask for the shared library by its SONAME, or else not at all.
fn run(sh: &Shell, program: &Path, is_shared: bool) -> Result<()> {
    let needs = cmd!(sh, "readelf --dynamic {program}").read()?;
    let as_asked =
        if is_shared { needs.contains("[libcollide.so.") } else { !needs.contains("[libcollide") };
    ensure!(as_asked, "{} is linked the wrong way:\n{needs}", program.display());
    quietly(cmd!(sh, "{program}"))
}

fn installed(sh: &Shell, has_pkg_config: bool) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let [folder, first, prefix] = ["build", "first", "moved"].map(|name| scratch.path().join(name));
    let target = setting("COLLIDE_CARGO_TARGET_DIR", &project::target(sh, ""));
    build(sh, ".", &folder, &[target, "-DCMAKE_INSTALL_LIBDIR=lib".into()])?;
    quietly(cmd!(sh, "cmake --install {folder} --prefix {first}"))?;
    sh.remove_path(folder)?;
    std::fs::rename(first, &prefix)?;
    use_install(sh, &prefix, has_pkg_config)
}

/// Builds and runs programs that find an installed collide, or an unpacked archive.
pub fn use_install(sh: &Shell, prefix: &Path, has_pkg_config: bool) -> Result<()> {
    crate::header::check_exports(sh, &prefix.join("lib/libcollide.so"))?;
    let (settings, game) = ([setting("CMAKE_PREFIX_PATH", prefix)], prefix.with_file_name("game"));
    user(sh, "find_package", &settings)?;
    build(sh, "examples/cpp", &game, &settings)?;
    run(sh, &game.join("game"), false)?;
    if has_pkg_config { pkg_config(sh, prefix) } else { Ok(()) }
}

fn pkg_config(sh: &Shell, prefix: &Path) -> Result<()> {
    let _packages = sh.push_env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig"));
    let _libraries = sh.push_env("LD_LIBRARY_PATH", prefix.join("lib"));
    for (option, is_shared) in [(None, true), (Some("--static"), false)] {
        let flags = cmd!(sh, "pkg-config {option...} --cflags --libs collide").read()?;
        let (flags, program) = (flags.split_whitespace(), prefix.join("program"));
        quietly(cmd!(sh, "cc {option...} tests/cmake/three_jobs.c {flags...} -o {program}"))?;
        run(sh, &program, is_shared)?;
    }
    Ok(())
}
