//! The narrow phase: what can be asked of two shapes, at least one of which is not a box.
//!
//! Rule numbers such as M2 refer to `docs/shape-rules.md`. Only the functions that the crate's root
//! exports check their numbers.

mod cast;
mod clearance;
mod contact;
mod convex;
mod difference;
mod entry;
mod mover;
mod overlap;
mod probe;
mod ray;
mod sector;

pub use cast::{Hit, cast, comes_within, first_hit};
pub use clearance::nearest_clear;
pub use contact::{Contact, Patch, contact};
pub use convex::{Convex, Separation, Vertex};
pub use difference::Difference;
pub use mover::Mover;
pub use overlap::{is_inside, overlaps};
pub use probe::Probe;
pub(crate) use probe::Slab;
pub use ray::{RayCrossing, first_ray_hit, ray_crossings, raycast};
pub use sector::overlaps_sector;

use crate::DVec2;
use crate::sweep::one_in_two_to_the;

/// The share of the mover's least width that goes into the skin (M2).
pub const SKIN: f64 = one_in_two_to_the(30);
/// The share of the largest coordinate that goes into the skin, which is 16 to 32 ulps (M2).
pub const ROUNDING: f64 = one_in_two_to_the(48);
/// The margin, as a share of the mover's least width (M2).
pub const MARGIN: f64 = one_in_two_to_the(8);
/// The sine of an angle that counts as none.
pub const PARALLEL: f64 = one_in_two_to_the(20);

/// The length of `vector` and its direction, which is zero if it has none.
#[inline]
pub fn length_and_direction(vector: DVec2) -> (f64, DVec2) {
    let length = vector.length();
    if length > 1e-150 {
        return (length, vector / length);
    }
    // The squares of so short a vector underflow.
    let scaled = vector * 1e200;
    (scaled.length() / 1e200, scaled.normalize_or_zero())
}

/// The normal of the edge from `a` to `b` of an outline that turns from x to y.
#[inline]
pub(crate) fn outward(a: DVec2, b: DVec2) -> DVec2 {
    DVec2::ZERO - length_and_direction(b - a).1.perp()
}

/// Each item with the next, and the last with the first. A single item makes no pair.
#[inline]
pub(crate) fn ring<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> + Clone {
    let count = if items.len() > 1 { items.len() } else { 0 };
    (0..count).map(move |place| (&items[place], items.get(place + 1).unwrap_or(&items[0])))
}

/// Whether two normals are the same, but for rounding.
#[inline]
pub fn is_same_normal(a: DVec2, b: DVec2) -> bool {
    a.distance_squared(b) <= PARALLEL * PARALLEL
}

/// The point on two lines, each given by its normal and its height, unless they are parallel.
#[inline]
pub fn meeting_of_lines((a, a_height): (DVec2, f64), (b, b_height): (DVec2, f64)) -> Option<DVec2> {
    let sine = a.perp_dot(b);
    (sine.abs() > PARALLEL).then(|| (a * b_height - b * a_height).perp() / sine)
}
