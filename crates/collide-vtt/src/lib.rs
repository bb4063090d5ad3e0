//! Foundry VTT scenes and Universal VTT maps, read as [`collide_grid`] scenes.
//!
//! ```no_run
//! use collide_vtt::{FoundryOptions, Loaded};
//!
//! let Loaded { scene, skipped, .. } = collide_vtt::from_foundry("crypt.json", FoundryOptions::new())?;
//! println!("{} tokens; not read as stored: {skipped:?}", scene.tokens().len());
//! # Ok::<(), collide_vtt::Error>(())
//! ```

#![forbid(unsafe_code)]

mod foundry;
mod uvtt;

pub use collide_files::{Error, MAX_FILE_BYTES};
pub use collide_grid;
use collide_grid::Scene;
pub use foundry::{FoundryOptions, from_foundry};
pub use uvtt::from_uvtt;

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// Its items, in the file's order and in pixels.
    pub scene: Scene,
    /// A sentence for each item that was left out or simplified. It starts with the item's kind.
    pub skipped: Vec<String>,
}
