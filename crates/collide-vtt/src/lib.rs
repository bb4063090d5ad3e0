//! Foundry VTT scenes and Universal VTT maps, read as [`collide_grid`] scenes.
//!
//! ```no_run
//! use collide_vtt::{LoadOptions, Loaded};
//!
//! let Loaded { scene, skipped, .. } = collide_vtt::load_scene("crypt.json", LoadOptions::new())?;
//! println!("{} tokens; not read as stored: {skipped:?}", scene.tokens().len());
//! # Ok::<(), collide_vtt::Error>(())
//! ```

#![forbid(unsafe_code)]

mod foundry;
mod options;
mod uvtt;

use std::io::Read;
use std::path::Path;

pub use collide_files::{Error, MAX_FILE_BYTES};
use collide_files::{json, open};
pub use collide_grid;
use collide_grid::Scene;
pub use options::{FoundryOptions, LoadOptions, OpenPortals};

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// Its items, in the file's order and in pixels.
    pub scene: Scene,
    /// A sentence for each thing that was left out or simplified. It starts with the item's kind.
    pub skipped: Vec<String>,
    /// The names of its levels, as stored. Only Foundry's scenes have any, from v14.
    pub levels: Vec<String>,
}

/// Reads a Foundry VTT scene's JSON, from v0.7 to v14, or a Universal VTT map (`.dd2vtt`, `.df2vtt`
/// or `.uvtt`). The contents tell which it is.
///
/// Foundry's regions become templates, after the stored ones. Of several levels, one is read.
pub fn load_scene(path: impl AsRef<Path>, options: LoadOptions) -> Result<Loaded, Error> {
    load(open(path.as_ref())?, path.as_ref(), &options)
}

/// As [`load_scene`], from the bytes of such a file. An error calls it `<bytes>`.
pub fn load_scene_from_bytes(bytes: &[u8], options: LoadOptions) -> Result<Loaded, Error> {
    load(bytes, Path::new("<bytes>"), &options)
}

fn load(bytes: impl Read, path: &Path, options: &LoadOptions) -> Result<Loaded, Error> {
    const FORMATS: &str = "a Foundry scene or a Universal VTT map";
    let document: foundry::Document = json::from_reader(bytes, path, FORMATS)?;
    let loaded = if document.grid.is_some() && document.resolution.is_none() {
        foundry::read(&document, options)
    } else if let Some(map) = document.into_map() {
        options.choose_level(&[]).and_then(|_| uvtt::read(&map, options))
    } else {
        Err(format!("not {FORMATS}: it has neither `grid` nor `resolution`"))
    };
    loaded.map_err(|reason| Error::invalid(path, reason))
}

/// As [`load_scene`] for a Foundry scene, flattened: walls are plain, or open if they let movement
/// through, tokens have the default footprint, levels are merged, and regions are left out.
pub fn from_foundry(path: impl AsRef<Path>, options: FoundryOptions) -> Result<Loaded, Error> {
    let path = path.as_ref();
    let document = json::from_reader(open(path)?, path, "a Foundry scene")?;
    foundry::read_flat(&document, options).map_err(|reason| Error::invalid(path, reason))
}

/// As [`load_scene`] for a Universal VTT map, where every portal is a door.
pub fn from_uvtt(path: impl AsRef<Path>) -> Result<Loaded, Error> {
    let path = path.as_ref();
    let map = json::from_reader(open(path)?, path, "a Universal VTT map")?;
    uvtt::read_flat(&map).map_err(|reason| Error::invalid(path, reason))
}
