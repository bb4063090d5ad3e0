//! Boxes and other shapes that move through a world, and never tunnel, sink or snag.
//!
//! A move tests its whole path, and each obstacle on it gets a [`Response`]. There is no mass,
//! rotation or stacking. Lengths are in any one unit, and a position is a box's low corner,
//! or the origin of a [`Shape`].
//!
//! ```
//! use collide_world::{Body, MoveOptions, Rect, Response, World};
//!
//! enum Kind { Hero, Wall, Coin }
//!
//! let mut world = World::new();
//! let hero = world.add(Rect::new(0.0, 0.0, 12.0, 14.0), Kind::Hero)?;
//! world.add(Rect::new(40.0, -50.0, 8.0, 100.0), Kind::Wall)?;
//! world.add(Body::new(Rect::new(20.0, 4.0, 4.0, 4.0)).sensor(), Kind::Coin)?;
//!
//! let moved = world.move_to(hero, [100.0, 5.0])?;
//! assert_eq!(moved.position, [28.0, 5.0].into());
//!
//! let moved = world.move_to_with(hero, [0.0, 5.0], MoveOptions::default(), |other| {
//!     match other.data {
//!         Kind::Coin => Response::Pass,
//!         _ => Response::Bounce,
//!     }
//! })?;
//! assert_eq!(moved.collisions().len(), 1);
//! # Ok::<(), collide_world::Error>(())
//! ```
//!
//! Every call refuses a number that is not finite or is over 1e15 in magnitude, a negative size and
//! an [`Id`] that is not in the world. A call that returns an [`Error`] has changed nothing.

#![forbid(unsafe_code)]

mod batch;
mod bodies;
mod body;
mod collision;
mod drop_through;
mod error;
mod item;
mod list;
mod motion;
mod moves;
mod narrow_phase;
mod options;
mod push_out;
mod query;
mod rays;
mod response;
mod saving;
mod search;
mod sector;
mod sensors;
mod shape_motion;
mod shape_table;
mod snapshot;
mod solids;
mod tile_layer;
mod tile_search;
mod tile_store;
mod tiles;
mod walk;
mod world;

pub use batch::{Batch, Move};
pub use body::{ALL, Body, BodyOptions, Direction, Subject, SubjectRef};
pub use collide_geometry::{
    Contact, DVec2, InvalidNumber, Placed, Rect, Shape, ShapeError, ShapeKind, contact,
};
pub use collide_saved::{LoadError, SaveError};
pub use collision::{Collision, Moved};
pub use error::Error;
pub use item::{Cell, Id, Item};
pub use list::List;
pub use motion::Anchor;
pub use options::{MoveOptions, QueryOptions, WalkOptions, WorldOptions};
pub use push_out::PushOutOptions;
pub use rays::{Ray, RayHit};
pub use response::{Obstacle, Reply, Response};
pub use sector::Sector;
pub use sensors::{Event, EventKind};
pub use snapshot::Snapshot;
pub use solids::{ActorFilter, MovedSolid};
pub use tile_layer::{TileKind, TileLayer};
pub use world::World;
