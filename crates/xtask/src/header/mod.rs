//! Generates `include/collide.h` and the bindings' copies of it, and checks them against the library.

mod parse;
mod python;
mod typescript;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use self::parse::Header;
use crate::project;

const HEADER: &str = "include/collide.h";

/// The ffi crate's source files, all of them.
fn sources(sh: &Shell, folder: &Path, text: &mut String) -> Result<()> {
    for path in sh.read_dir(folder)? {
        if path.is_dir() {
            sources(sh, &path, text)?;
        } else {
            text.push_str(&sh.read_file(path)?);
        }
    }
    Ok(())
}

fn generate(sh: &Shell) -> Result<String> {
    let ffi = sh.current_dir().join("crates/collide-ffi");
    let mut config =
        cbindgen::Config::from_file(ffi.join("cbindgen.toml")).map_err(anyhow::Error::msg)?;
    // cbindgen leaves out the structs that no signature names, such as the items of lists.
    let mut source = String::new();
    sources(sh, &ffi.join("src"), &mut source)?;
    let declared = source.lines().filter_map(|line| line.strip_prefix("pub struct "));
    config.export.include =
        declared.filter_map(|rest| names(rest).next()).map(String::from).collect();

    let mut header = Vec::new();
    let builder = cbindgen::Builder::new().with_config(config).with_src(ffi.join("src/lib.rs"));
    builder.generate()?.write(&mut header);
    Ok(String::from_utf8(header)?)
}

/// The words of `text` that are the library's names.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.filter(|word| word.starts_with("collide_"))
}

/// The path of each generated file, and the text that it should have.
fn files(sh: &Shell) -> Result<[(&'static str, String); 3]> {
    let text = generate(sh)?;
    let header = Header::parse(&text)?;
    Ok([
        (HEADER, text),
        ("bindings/python/src/collide/_c.py", python::declarations(&header)?),
        ("bindings/js/src/native/c.ts", typescript::declarations(&header)?),
    ])
}

pub fn write(sh: &Shell) -> Result<()> {
    Ok(files(sh)?.into_iter().try_for_each(|(path, text)| sh.write_file(path, text))?)
}

/// Fails if a generated file is stale, or if the library exports other functions than they declare.
pub fn check(sh: &Shell) -> Result<()> {
    for (path, text) in files(sh)? {
        ensure!(sh.read_file(path)? == text, "{path} is stale: run `cargo xtask header`");
    }
    check_exports(sh, &project::build_library(sh)?.join("libcollide.so"))
}

pub fn check_exports(sh: &Shell, library: &Path) -> Result<()> {
    let header = sh.read_file(HEADER)?;
    let symbols = cmd!(sh, "nm -D --defined-only --format=just-symbols {library}").read()?;
    let exported: BTreeSet<&str> = symbols.lines().collect();
    let starts = header.lines().filter(|line| !line.starts_with([' ', '/', '#']));
    let functions = starts.filter(|line| !line.starts_with("typedef"));
    let declared = functions.filter_map(|line| names(line.split_once('(')?.0).last()).collect();
    let differing: Vec<_> = exported.symmetric_difference(&declared).collect();
    ensure!(differing.is_empty(), "only one of {HEADER} and the library has {differing:?}");
    Ok(())
}
