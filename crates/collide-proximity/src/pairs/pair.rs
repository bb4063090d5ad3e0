//! One pair, measured.

use crate::DVec2;

/// Up to this distance the squares may be subnormal, which leaves too few digits to divide by.
pub(super) const LEAST_DIVISOR: f64 = 1e-150;

/// Two points that are near each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pair {
    /// The lower index, or in a [`Swarm`](crate::Swarm) the lower id.
    pub a: usize,
    /// The higher index or id.
    pub b: usize,
    /// Where `a` is.
    pub start: DVec2,
    /// The shortest vector from `a` to `b`. On a torus, `start + offset` may be outside the box.
    pub offset: DVec2,
    /// The length of `offset`.
    pub distance: f64,
    /// The greatest distance at which the two would be a pair: `r`, or the sum of their radii.
    pub limit: f64,
}

impl Pair {
    /// The unit vector from `a` towards `b`, or `(1, 0)` at distance 0.
    #[inline]
    pub fn direction(&self) -> DVec2 {
        direction(self.offset, self.distance)
    }

    /// `1 - distance / limit`, which falls from 1 at one place to 0 at the limit. It is 1 if the
    /// limit is 0.
    #[inline]
    pub fn closeness(&self) -> f64 {
        if self.limit == 0.0 { 1.0 } else { 1.0 - self.distance / self.limit }
    }
}

/// The unit vector along `offset`, whose length is `distance`.
#[inline]
pub(super) fn direction(offset: DVec2, distance: f64) -> DVec2 {
    if distance > LEAST_DIVISOR {
        offset / distance
    } else if distance > 0.0 {
        let larger = offset * 1e150;
        larger / larger.length()
    } else {
        DVec2::X
    }
}
