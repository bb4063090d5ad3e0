//! Builds C and C++ programs against an unpacked archive, and runs them in an emulator.

use std::path::{Path, PathBuf};

use xshell::{Cmd, Shell, cmd};

use crate::checks::{Checks, quietly};
use crate::native::{self, WARNINGS};

/// An unpacked archive of another platform.
pub struct Foreign {
    pub prefix: PathBuf,
    /// What a program is linked with, under `prefix`.
    pub library: &'static str,
    /// The emulator, set up to find the shared library under a prefix.
    pub emulator: for<'a> fn(&'a Shell, &Path) -> Cmd<'a>,
}

impl Foreign {
    /// `compiler` is a program and its options.
    pub fn add_checks<'a>(
        &'a self,
        sh: &Shell,
        checks: &mut Checks<'a>,
        compiler: &[&'static str],
        sources: Vec<PathBuf>,
    ) {
        for source in sources {
            let (compiler, options) = (compiler[0], compiler[1..].to_vec());
            checks.add(native::name_of(sh, &source), move |sh| {
                let (include, library) =
                    (self.prefix.join("include"), self.prefix.join(self.library));
                let scratch = sh.create_temp_dir()?;
                let (folder, program) = (scratch.path(), scratch.path().join("program.exe"));
                let compile = cmd!(sh, "{compiler} {options...} {WARNINGS...} -I{include} -Itests");
                quietly(compile.args([&source, &library]).args(["-lm", "-o"]).arg(&program))?;
                native::copy_levels(sh, folder)?;
                let _inside = sh.push_dir(folder);
                quietly((self.emulator)(sh, &self.prefix).arg(program))
            });
        }
    }
}
