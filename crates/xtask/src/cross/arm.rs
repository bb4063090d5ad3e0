//! Linux on aarch64: the golden hashes, and the C tests with the ready-made archive.

use std::path::Path;

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::hashes;
use super::programs::Foreign;
use crate::checks::Checks;
use crate::dist::Files;
use crate::native::{self, C};
use crate::platform::LINUX_ARM;
use crate::toolchain;
use crate::tools::ARM_GCC;

pub fn test() -> Result<()> {
    let sh = &toolchain::shell_for(LINUX_ARM.rust_target)?;
    sh.set_var("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", ARM_GCC.program);
    let scratch = sh.create_temp_dir()?;
    let prefix = Files::build(&LINUX_ARM)?.unpack(sh, scratch.path())?;
    let golden = hashes::build(sh, LINUX_ARM.rust_target)?;
    hashes::compare(sh, "aarch64", qemu(sh, &prefix).arg(golden))?;

    let archive = Foreign { prefix, library: LINUX_ARM.shared_library(), emulator: qemu };
    let mut checks = Checks::default();
    let sources = native::programs(sh, C.extension)?;
    archive.add_checks(sh, &mut checks, &[ARM_GCC.program, C.standard], sources);
    checks.run("aarch64")
}

fn qemu<'a>(sh: &'a Shell, prefix: &Path) -> Cmd<'a> {
    cmd!(sh, "qemu-aarch64 -L /usr/aarch64-linux-gnu").env("LD_LIBRARY_PATH", prefix.join("lib"))
}
