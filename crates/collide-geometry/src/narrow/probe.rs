//! The region in which to look for pieces: a box, which may be on the move.

use super::{Convex, ROUNDING};
use crate::{Bounds, DVec2};

/// All that lies between two parallel lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slab {
    normal: DVec2,
    low: f64,
    high: f64,
}

impl Slab {
    #[inline]
    pub fn around(normal: DVec2, points: impl IntoIterator<Item = DVec2>) -> Self {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for height in points.into_iter().map(|point| normal.dot(point)) {
            (low, high) = (low.min(height), high.max(height));
        }
        Self { normal, low, high }
    }

    #[inline]
    pub fn grown(self, margin: f64) -> Self {
        Self { low: self.low - margin, high: self.high + margin, ..self }
    }

    /// How far outside `point` is, which is negative inside.
    #[inline]
    pub fn gap(&self, point: DVec2) -> f64 {
        let height = self.normal.dot(point);
        (self.low - height).max(height - self.high)
    }
}

/// All that a box passes over on a straight line, with a margin for rounding.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// The middle of the box at the start.
    pub(crate) center: DVec2,
    half_size: DVec2,
    motion: DVec2,
    /// The fraction of `motion` at which it ends. A negative one meets nothing.
    end: f64,
    rounding: f64,
}

impl Probe {
    /// The way of a box that is at `start` at first.
    #[inline]
    pub fn new(start: Bounds, motion: DVec2) -> Self {
        let rounding = 2.0 * ROUNDING * (start.largest_coordinate() + motion.abs().max_element());
        let half_size = start.size() / 2.0 + rounding;
        Self { center: start.center(), half_size, motion, end: 1.0, rounding }
    }

    /// A box that stands still.
    #[inline]
    pub fn around(bounds: Bounds) -> Self {
        Self::new(bounds, DVec2::ZERO)
    }

    /// Leaves out all that it first meets after this fraction of its way.
    #[inline]
    pub fn end_at(&mut self, fraction: f64) {
        self.end = self.end.min(fraction);
    }

    /// Leaves out everything from now on.
    #[inline]
    pub fn finish(&mut self) {
        self.end = -1.0;
    }

    /// Leaves out all that is further than `distance` from its middle.
    pub(crate) fn shrink_to(&mut self, distance: f64) {
        self.half_size = DVec2::splat(distance.max(0.0) + self.rounding);
    }

    #[inline]
    pub(crate) fn relative_to(self, origin: DVec2) -> Self {
        let half_size = self.half_size + ROUNDING * origin.abs().max_element();
        Self { center: self.center - origin, half_size, ..self }
    }

    /// Whether it may meet `bounds`.
    #[inline]
    pub fn meets(&self, bounds: Bounds) -> bool {
        let (middle, half_way) = (bounds.center() - self.center, self.motion * (self.end / 2.0));
        let reach = bounds.size() / 2.0 + self.half_size + ROUNDING * middle.abs();
        // The separating axes of a box and a swept box are x, y and the one across the motion.
        let is_near = (middle - half_way).abs().cmple(reach + half_way.abs()).all();
        let across = self.motion.perp();
        is_near && self.end >= 0.0 && across.dot(middle).abs() <= across.abs().dot(reach)
    }

    /// Whether it may meet what `bounds` and `slab` have in common.
    #[inline]
    pub(crate) fn meets_both(&self, bounds: Bounds, slab: Slab) -> bool {
        let half_way = self.motion * (self.end / 2.0);
        let reach = slab.normal.abs().dot(self.half_size) + slab.normal.dot(half_way).abs();
        self.meets(bounds) && slab.gap(self.center + half_way) <= reach
    }

    #[inline]
    pub(crate) fn meets_edge(&self, edge: &Convex<'_>) -> bool {
        let bounds = Bounds::around(edge.points());
        let slab = Slab::around(edge.vertices()[0].normal, edge.points());
        self.meets_both(bounds, slab.grown(ROUNDING * bounds.largest_coordinate()))
    }
}
