//! Builds and runs the C and C++ programs: tests, examples and the blocks in the docs.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::checks::{Checks, quietly};
use crate::{cmake, header, project, python};

pub const WARNINGS: [&str; 4] = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];
const VALGRIND: [&str; 4] = [
    "--quiet",
    "--error-exitcode=99",
    "--leak-check=full",
    "--errors-for-leak-kinds=definite,indirect",
];
/// The one test that is built with `-fno-exceptions`.
pub const NO_EXCEPTIONS: &str = "tests/no_exceptions.cpp";
pub const NO_EXCEPTIONS_OPTIONS: [&str; 3] = [CPP.standard, "-fno-exceptions", "-fno-rtti"];

pub struct Language {
    pub extension: &'static str,
    pub standard: &'static str,
    pub compiler: &'static str,
    clang: &'static str,
}

pub const C: Language =
    Language { extension: "c", standard: "-std=c99", compiler: "cc", clang: "clang" };
pub const CPP: Language =
    Language { extension: "cpp", standard: "-std=c++17", compiler: "c++", clang: "clang++" };

pub fn test(sh: &Shell) -> Result<()> {
    header::check(sh)?;
    let mut checks = Checks::default();
    let has_valgrind = checks.has(sh, "valgrind", "the checks for leaks and bad accesses");
    let has_clang = checks.has(sh, "clang", "the builds with a second compiler");
    cmake::add_checks(sh, &mut checks);

    for Language { extension, standard, compiler, clang } in [CPP, C] {
        let programs = programs(sh, extension)?.into_iter().map(|source| (source, true));
        let blocks = blocks_in_docs(sh, extension)?.into_iter().map(|source| (source, false));
        for (source, is_thorough) in programs.chain(blocks) {
            checks.add(name_of(sh, &source), move |sh| {
                let program = build(sh, compiler, &[standard], &source)?;
                if is_thorough && has_clang {
                    let options = ["-fsyntax-only", "-Iinclude", "-Itests", standard];
                    quietly(cmd!(sh, "{clang} {options...} {WARNINGS...} {source}"))?;
                }
                run(sh, &program, is_thorough && has_valgrind)
            });
        }
    }
    for compiler in [CPP.compiler].into_iter().chain(has_clang.then_some(CPP.clang)) {
        checks.add(format!("{NO_EXCEPTIONS} with {compiler}"), move |sh| {
            run(sh, &build(sh, compiler, &NO_EXCEPTIONS_OPTIONS, NO_EXCEPTIONS.as_ref())?, false)
        });
        checks.add(format!("collide.h as C++ with {compiler}"), move |sh| {
            quietly(cmd!(sh, "{compiler} -fsyntax-only -xc++ {WARNINGS...} include/collide.h"))
        });
    }
    checks.run("native")
}

/// Checks the format of all C and C++ but the generated header.
pub fn lint(sh: &Shell) -> Result<()> {
    let clang_format = python::environment(sh, python::TOOLS)?.with_file_name("clang-format");
    let files = cmd!(sh, "git ls-files *.c *.h *.cpp *.hpp :!include/collide.h").read()?;
    Ok(cmd!(sh, "{clang_format} --dry-run --Werror").args(files.lines()).quiet().run()?)
}

/// The tests and the examples in a language.
pub fn programs(sh: &Shell, extension: &str) -> Result<Vec<PathBuf>> {
    let files = |folder| project::files(sh, format!("{folder}/{extension}"), extension);
    Ok([files("tests")?, files("examples")?].concat())
}

pub fn name_of(sh: &Shell, source: &Path) -> String {
    source.strip_prefix(sh.current_dir()).unwrap_or(source).display().to_string()
}

/// Builds a program in a folder of its own.
fn build(sh: &Shell, compiler: &str, options: &[&str], source: &Path) -> Result<PathBuf> {
    let name = name_of(sh, source).replace(['/', '.'], "-");
    let folder = sh.create_dir(project::target(sh, &format!("native/{compiler}-{name}")))?;
    let (program, library) = (folder.join("program"), project::target(sh, "release"));
    let compile = cmd!(sh, "{compiler} {options...} {WARNINGS...} -g1 -Iinclude -Itests {source}");
    let library = library.display();
    let link = [format!("-L{library}"), format!("-Wl,-rpath,{library}")];
    quietly(compile.args(link).args(["-lcollide", "-lm", "-pthread", "-o"]).arg(&program))?;
    Ok(program)
}

/// Valgrind hides some vector instructions, so a program also runs without it.
fn run(sh: &Shell, program: &Path, also_in_valgrind: bool) -> Result<()> {
    let scratch = program.with_file_name("");
    copy_levels(sh, &scratch)?;
    let _scratch = sh.push_dir(scratch);
    quietly(cmd!(sh, "{program}"))?;
    if also_in_valgrind { quietly(cmd!(sh, "valgrind {VALGRIND...} {program}")) } else { Ok(()) }
}

/// The docs' programs read the sample levels from the folder that they run in.
pub fn copy_levels(sh: &Shell, folder: &Path) -> Result<()> {
    Ok(cmd!(sh, "cp -R examples/levels {folder}").quiet().run()?)
}

/// Writes each of the docs' blocks in a language to a file of its own.
pub fn blocks_in_docs(sh: &Shell, extension: &str) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for page in [project::files(sh, ".", "md")?, project::files(sh, "docs", "md")?].concat() {
        let (text, stem) = (sh.read_file(&page)?, page.file_stem().unwrap_or_default().display());
        for (number, rest) in text.split(&format!("```{extension}\n")).enumerate().skip(1) {
            let source = project::target(sh, &format!("native/docs/{stem}-{number}.{extension}"));
            sh.write_file(&source, rest.split("```").next().unwrap_or(rest))?;
            sources.push(source);
        }
    }
    Ok(sources)
}
