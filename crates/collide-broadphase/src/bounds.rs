//! A box by its corners.

use collide_geometry::sweep::Pair;
use collide_geometry::{DVec2, Rect};

/// A box that includes its edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The low corner.
    pub min: DVec2,
    /// The high corner.
    pub max: DVec2,
}

impl From<Rect> for Bounds {
    #[inline]
    fn from(rect: Rect) -> Self {
        Self { min: rect.pos(), max: (Pair::from(rect.pos()) + rect.size()).into() }
    }
}

impl Bounds {
    /// Meets nothing, and leaves any union as it is.
    pub const EMPTY: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    /// Whether the two have a point in common.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        (Pair::from(self.min).cmple(other.max) & Pair::from(other.min).cmple(self.max)).all()
    }

    /// Whether all of `other` is within these bounds.
    #[inline]
    pub fn covers(&self, other: &Self) -> bool {
        (Pair::from(self.min).cmple(other.min) & Pair::from(other.max).cmple(self.max)).all()
    }

    /// The least bounds that cover both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Larger by `margin` on every side.
    #[inline]
    pub fn padded(self, margin: DVec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }
}
