//! Shapes, and pure functions of two shapes. There is no world and no state.
//!
//! A [`Rect`] is a box with a position. A [`Shape`] is a circle, a capsule, a polygon or a polyline,
//! which [`Shape::at`] gives a position. Nothing rotates. The functions take either:
//!
//! | Function | Tells | Takes |
//! |---|---|---|
//! | [`overlaps`] | whether two shapes overlap | any two |
//! | [`contact`] | their distance or depth, normal and nearest point | two convex ones |
//! | [`cast`] | where a moving shape first touches another | any two |
//! | [`raycast`] | where a ray goes into a shape | any |
//! | [`Placed::contains`], [`Placed::distance_to`] | how a point lies to a shape | any |
//!
//! ```
//! use collide_geometry::{Rect, Shape, cast, contact, overlaps};
//!
//! let ramp = Shape::polygon([[0.0, 100.0], [64.0, 36.0], [64.0, 100.0]])?;
//! let (ramp, hero) = (ramp.at([0.0, 0.0]), Rect::new(20.0, 14.0, 12.0, 14.0));
//! assert!(!overlaps(hero, ramp) && contact(hero, ramp)?.distance > 0.0);
//!
//! let landing = cast(hero, [0.0, 80.0], ramp)?.expect("the ramp is below the hero");
//! assert!(landing.point.abs_diff_eq([32.0, 68.0].into(), 1e-9));
//! # Ok::<(), collide_geometry::ShapeError>(())
//! ```
//!
//! Lengths are in any one unit, and numbers may be up to 1e15 in magnitude. A function that returns
//! a `Result` refuses any other. Results have the same bits on every target. A polyline or a
//! polygon with many edges is indexed, so a call pays only for the edges that are near.
//!
//! The hidden modules serve the other collide crates, and may change.

#![forbid(unsafe_code)]

mod angle;
mod bounds;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod crossing;
mod list;
#[doc(hidden)]
pub mod narrow;
mod rect;
mod shape;
#[doc(hidden)]
pub mod sweep;

#[doc(hidden)]
pub use angle::unit_vector;
pub use bounds::Bounds;
pub use check::InvalidNumber;
pub use glam::DVec2;
pub use narrow::{Contact, Hit, cast, contact, overlaps, raycast};
pub use rect::Rect;
pub use shape::{Placed, Shape, ShapeError, ShapeKind};
