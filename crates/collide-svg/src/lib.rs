//! Pictures of what collide computes, as SVG text.
//!
//! ```
//! use collide_svg::WorldPicture;
//! use collide_world::{Rect, World};
//!
//! let mut world = World::new();
//! world.add(Rect::new(0.0, 60.0, 200.0, 10.0), ())?;
//! let hero = world.add(Rect::new(10.0, 0.0, 12.0, 14.0), ())?;
//! let moved = world.move_to(hero, [150.0, 90.0])?;
//!
//! let svg = WorldPicture::new(&world).moves([&moved]).names([(hero, "hero")]).to_svg()?;
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A picture is 800 pixels along its longer side, whatever the unit of its subject, and brings its
//! own background. It is for people to look at: its markup and colours may change in any release.

#![forbid(unsafe_code)]

mod canvas;
mod clip;
mod error;
mod frame;
mod grid;
mod path;
mod points;
mod scene;
mod shapes;
mod style;
mod text;
mod tiles;
mod trails;
mod world;

pub use collide_geometry::{InvalidNumber, Rect};
pub use error::{Error, MAX_SHAPES};
pub use points::PointsPicture;
pub use scene::ScenePicture;
#[doc(hidden)]
pub use trails::{Contact, Move};
pub use world::WorldPicture;
