//! A box on the move, as a region to search.

use collide_geometry::sweep::F64x2;
use collide_geometry::{Bounds, DVec2};

/// All that a box passes over on a straight line, between two fractions of the way.
///
/// Positions along the line are rounded, so the box needs a margin of a few ulps of its path, and
/// of at least 1e-300.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    /// Where the search begins.
    pub from: f64,
    /// Where it ends. A search goes roughly in order, so lowering this on the way cuts it short.
    pub to: f64,
    /// The box's low corner at the start.
    pub min: F64x2,
    /// Its high corner at the start.
    pub max: F64x2,
    /// The way from the start to the end.
    pub motion: F64x2,
    /// The fraction of the way for one unit on each axis.
    pub pace: F64x2,
}

impl Sweep {
    /// The whole way of a box that is at `start` at first.
    #[inline]
    pub fn new(start: Bounds, motion: DVec2) -> Self {
        let (min, max, motion) = (start.min.into(), start.max.into(), F64x2::from(motion));
        Self { from: 0.0, to: 1.0, min, max, motion, pace: motion.recip() }
    }

    /// The fraction of the way in which the box goes `length` on its faster axis.
    #[inline]
    pub fn fraction_for(&self, length: f64) -> f64 {
        length * self.pace.abs().min_element()
    }

    /// The bounds of the way between two fractions.
    #[inline]
    pub fn bounds_between(&self, from: f64, to: f64) -> Bounds {
        let (a, b) = (self.motion * from, self.motion * to);
        Bounds { min: (self.min + a.min(b)).into(), max: (self.max + a.max(b)).into() }
    }

    /// When the box first and last meets `region`. If it never does, the first is the greater.
    #[inline]
    pub fn fractions_within(&self, region: &Bounds) -> (f64, f64) {
        let a = (F64x2::from(region.min) - self.max) * self.pace;
        let b = (F64x2::from(region.max) - self.min) * self.pace;
        (a.min(b).max(self.from).max_element(), a.max(b).min(self.to).min_element())
    }

    /// Whether the box meets `region` on its way.
    #[inline]
    pub fn meets(&self, region: &Bounds) -> bool {
        let (first, last) = self.fractions_within(region);
        first <= last
    }
}
