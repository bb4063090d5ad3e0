//! Opens a file, and hands it to the reader of its format.

use std::io;
use std::path::Path;

use collide_files::json;
use collide_geometry::check;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::builder::View;
use crate::fault::Fault;
use crate::files::{Files, ReadFn, is_xml};
use crate::{Error, Level, ldtk, tiled};

/// How to read a level.
#[must_use]
pub struct LoadOptions<'a> {
    name: Option<&'a str>,
    view: View,
    read: Option<ReadFn<'a>>,
}

impl<'a> LoadOptions<'a> {
    /// Reads from the file system, and keeps the editor's pixels.
    pub fn new() -> Self {
        Self { name: None, view: View { y_up: false, scale: 1.0 }, read: None }
    }

    /// Picks an LDtk level by its identifier, by its iid or as `"World/Level"`.
    pub fn name(self, name: impl Into<Option<&'a str>>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Makes every y `height - y`, for a world whose `up` is `[0, 1]`.
    pub fn y_up(self, y_up: bool) -> Self {
        Self { view: View { y_up, ..self.view }, ..self }
    }

    /// Multiplies every coordinate and size, but no property. It must be above 0.
    pub fn scale(self, scale: f64) -> Self {
        Self { view: View { scale, ..self.view }, ..self }
    }

    /// Stands in for the file system. Its paths have `/` between their parts, and `..` resolved.
    pub fn read(self, read: impl FnMut(&str) -> io::Result<Vec<u8>> + 'a) -> Self {
        Self { read: Some(Box::new(read)), ..self }
    }
}

impl Default for LoadOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}

/// Reads a Tiled map, in XML or JSON, or one level of an LDtk project. The format is told by the
/// contents. Unless the options' name picks exactly one level, the error lists the levels.
pub fn load_level(path: impl AsRef<Path>, options: LoadOptions<'_>) -> Result<Level, Error> {
    let choice = Choice { name: options.name, only_one: true };
    Ok(load(path.as_ref(), options, choice)?.remove(0))
}

/// Reads every level of a file in its order, or all that have the options' name.
pub fn load_levels(path: impl AsRef<Path>, options: LoadOptions<'_>) -> Result<Vec<Level>, Error> {
    let choice = Choice { name: options.name, only_one: false };
    load(path.as_ref(), options, choice)
}

/// The fields that tell one kind of JSON file from another.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Signature {
    layers: Option<IgnoredAny>,
    json_version: Option<String>,
    px_wid: Option<IgnoredAny>,
}

fn load(path: &Path, options: LoadOptions<'_>, choice: Choice<'_>) -> Result<Vec<Level>, Error> {
    const FORMAT: &str = "a Tiled map or an LDtk project";
    let (mut files, view) = (Files { read: options.read }, options.view);
    check::positive("scale", view.scale).map_err(|cause| Error::invalid(path, cause))?;
    let text = files.text(path)?;
    let read_tiled = |files| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        choice.among(&[vec![name.clone()]])?;
        Ok(vec![tiled::read(&text, name, path, files, view)?])
    };
    let levels = if is_xml(&text) {
        read_tiled(&mut files)
    } else {
        match json::from_reader(text.as_bytes(), path, FORMAT)? {
            Signature { json_version: Some(version), .. } => {
                ldtk::read(&text, &version, choice, path, &mut files, view)
            }
            Signature { px_wid: Some(_), .. } => {
                Err(Fault::new("this is one level of an LDtk project: load the project's file"))
            }
            Signature { layers: Some(_), .. } => read_tiled(&mut files),
            _ => Err(Fault::new(format_args!("not {FORMAT}: it has no layers and no jsonVersion"))),
        }
    };
    levels.map_err(|fault| fault.in_file(path))
}

/// Which of a file's levels are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Choice<'a> {
    name: Option<&'a str>,
    only_one: bool,
}

impl Choice<'_> {
    /// Whether each level is wanted, given the names that it goes by. An error lists their first.
    pub fn among(self, levels: &[Vec<String>]) -> Result<Vec<bool>, Fault> {
        let fits = |names: &Vec<String>| self.name.is_none_or(|one| names.iter().any(|n| n == one));
        let wanted: Vec<bool> = levels.iter().map(fits).collect();
        let count = wanted.iter().filter(|&&is_wanted| is_wanted).count();
        let problem = match (self.name, count) {
            (Some(name), 0) => format!("no level is named {name:?}"),
            _ if count == 1 || !self.only_one => return Ok(wanted),
            (None, 0) => return Err(Fault::new("it has no levels")),
            (None, _) => format!("it has {count} levels"),
            (Some(name), _) => format!("{count} levels are named {name:?}"),
        };
        let names: Vec<&str> = levels.iter().map(|names| names[0].as_str()).collect();
        Err(Fault::new(format_args!("{problem}: name one of {}", names.join(", "))))
    }
}
