//! Levels from the editors Tiled and LDtk, as the obstacles of a [`collide_world`] world.
//!
//! Neither format has a word for "solid", so a game says what collides, with [selectors](AddOptions).
//!
//! ```no_run
//! use collide_levels::{AddOptions, LoadOptions, load_level};
//! use collide_world::World;
//!
//! let level = load_level("cave.tmx", LoadOptions::new())?;
//! let mut world = World::new();
//! let selectors = AddOptions::new().solid("Ground").one_way("Ledges").sensor("coin");
//! let added = level.add_to(&mut world, &selectors, ())?;
//! println!("taken: {:?}; left out: {:?}", added.counts, added.skipped);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod add;
mod builder;
mod drawing;
mod fault;
mod files;
mod grid;
mod ldtk;
mod level;
mod load;
mod marks;
mod tile;
mod tiled;
mod value;

pub use add::{AddError, AddOptions, Added, Source};
pub use collide_files::Error;
pub use collide_world;
pub use level::{Layer, LayerKind, Level, Object, ObjectShape};
pub use load::{LoadOptions, load_level, load_levels};
pub use value::{Properties, Value};
