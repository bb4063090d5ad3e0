//! Where files come from, and how one refers to another.

use std::io;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use collide_files::{open, read_text};

use crate::Error;

/// Stands in for the file system.
pub(crate) type ReadFn<'a> = Box<dyn FnMut(&str) -> io::Result<Vec<u8>> + 'a>;

pub(crate) struct Files<'a> {
    pub read: Option<ReadFn<'a>>,
}

impl Files<'_> {
    pub fn text(&mut self, path: &Path) -> Result<String, Error> {
        let Some(read) = &mut self.read else { return read_text(open(path)?, path) };
        let name = joined(Path::new(""), path).to_string_lossy().replace(MAIN_SEPARATOR, "/");
        read_text(&read(&name).map_err(|cause| Error::io(path, cause))?[..], path)
    }
}

/// The path that `reference` means in the file `holder`.
pub(crate) fn resolve(holder: &Path, reference: &str) -> PathBuf {
    joined(holder.parent().unwrap_or(holder), Path::new(&reference.replace('\\', "/")))
}

/// Takes each `..` by the names alone, as the editors do.
fn joined(folder: &Path, relative: &Path) -> PathBuf {
    let mut path = folder.to_owned();
    for component in relative.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
            other => path.push(other),
        }
    }
    path
}

pub(crate) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}
