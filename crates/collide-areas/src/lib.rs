//! Circles, cones and polygons: point tests, overlap areas and line of effect.
//!
//! A [`Figure`] is bounded by segments and arcs, and its overlap with a [`Footprint`] has a closed
//! form. A [`Combination`] of figures goes through polygons, but only where two boundaries cross
//! one footprint. Every figure keeps its edges relative to an anchor, so it is as precise far from
//! the origin as near it. Callers check their numbers first.

#![forbid(unsafe_code)]

mod angle;
mod combination;
mod edge;
mod figure;
mod flatten;
mod footprint;
mod outline;
mod overlap;
mod overlay;
mod rule;
pub mod sight;
mod spiky;

pub use angle::Wedge;
pub use collide_geometry::unit_vector;
pub use combination::{Combination, Step};
pub use figure::Figure;
pub use footprint::Footprint;
pub use outline::Side;
pub use overlay::{MAX_CROSSINGS, Operation, Ring, TooManyCrossings};

use collide_geometry::DVec2;
use collide_geometry::sweep::F64x2;

/// A point within this fraction of a shape's size from its boundary is on it.
pub const ON_BOUNDARY: f64 = 1e-9;

/// How near to the boundary of a shape of `size` at `position` a point must be to lie on it.
/// Far from the origin, the rounding of the coordinates themselves is the larger part.
#[inline]
pub fn slack(position: DVec2, size: f64) -> f64 {
    ON_BOUNDARY * size + f64::EPSILON * F64x2::from(position).abs().max_element()
}

// No number here is NaN, so these stand in for `f64::min` and its kin at one instruction each.

#[inline(always)]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn clamp(value: f64, low: f64, high: f64) -> f64 {
    lesser(greater(value, low), high)
}

/// The other leg of a right triangle, or 0 if `leg` is too long.
#[inline(always)]
fn other_leg(hypotenuse: f64, leg: f64) -> f64 {
    greater((hypotenuse - leg) * (hypotenuse + leg), 0.0).sqrt()
}
