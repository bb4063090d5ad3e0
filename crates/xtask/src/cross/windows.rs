//! Windows: the golden hashes, and the C, C++ and Python tests with the ready-made files.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

use super::programs::Foreign;
use super::{hashes, wine};
use crate::checks::{Checks, quietly};
use crate::dist::Files;
use crate::native::{self, C, CPP, NO_EXCEPTIONS, NO_EXCEPTIONS_OPTIONS};
use crate::platform::WINDOWS;
use crate::tools::{MINGW_GCC, MINGW_GXX};
use crate::{cmake, toolchain};

pub fn test() -> Result<()> {
    let sh = &toolchain::shell_for(WINDOWS.rust_target)?;
    wine::set_up(sh)?;
    let files = Files::build(&WINDOWS)?;
    let golden = hashes::build(sh, WINDOWS.rust_target)?.with_extension("exe");
    hashes::compare(sh, "Windows", wine::command(sh).arg(golden))?;
    test_native(sh, &files)?;

    let python = wine::python_with(sh, &files.wheel)?;
    let pytest = ["-m", "pytest", "--quiet", "-rsf", "-pno:cacheprovider", "bindings/python/tests"];
    // Python under wine cannot start with a plain file as its output, so it writes to pipes.
    let output = wine::command(sh).arg(python).args(pytest).ignore_status().output()?;
    io::stdout().write_all(&[output.stdout, output.stderr].concat())?;
    ensure!(output.status.success(), "the Python tests fail on Windows");
    Ok(())
}

fn test_native(sh: &Shell, files: &Files) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let prefix = files.unpack(sh, scratch.path())?;
    let archive = Foreign { prefix, library: "lib/libcollide.dll.a", emulator: with_dll };
    let mut checks = Checks::default();
    checks.add("cmake: find_package".into(), |sh| find_package(sh, &archive.prefix));

    // With MinGW's own libraries inside them, the programs need no DLL but collide's.
    for (language, compiler) in [(CPP, MINGW_GXX.program), (C, MINGW_GCC.program)] {
        let mut sources = native::programs(sh, language.extension)?;
        sources.extend(native::blocks_in_docs(sh, language.extension)?);
        archive.add_checks(sh, &mut checks, &[compiler, "-static", language.standard], sources);
    }
    let compiler = [&[MINGW_GXX.program, "-static"][..], &NO_EXCEPTIONS_OPTIONS].concat();
    archive.add_checks(sh, &mut checks, &compiler, vec![NO_EXCEPTIONS.into()]);
    checks.run("Windows")
}

fn with_dll<'a>(sh: &'a Shell, prefix: &Path) -> Cmd<'a> {
    wine::command(sh).env("WINEPATH", prefix.join("bin"))
}

fn find_package(sh: &Shell, prefix: &Path) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    let settings = [
        "-DWAY=find_package".into(),
        "-DCMAKE_SYSTEM_NAME=Windows".into(),
        format!("-DCMAKE_C_COMPILER={}", MINGW_GCC.program),
        cmake::setting("CMAKE_PREFIX_PATH", prefix),
    ];
    cmake::build(sh, "tests/cmake", folder.path(), &settings)?;
    quietly(with_dll(sh, prefix).arg(folder.path().join("with_collide.exe")))?;
    quietly(wine::command(sh).arg(folder.path().join("with_static.exe")))
}
