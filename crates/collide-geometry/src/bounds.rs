//! A bounding box, given by its corners.

use crate::sweep::F64x2;
use crate::{DVec2, Rect};

/// An axis-aligned box that includes its edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The low corner.
    pub min: DVec2,
    /// The high corner.
    pub max: DVec2,
}

impl Bounds {
    /// The box around nothing. It meets nothing, and leaves any union as it is.
    pub const EMPTY: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    /// The box around two points.
    #[inline]
    pub fn spanning(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The box around some points, or [`EMPTY`](Self::EMPTY) if there are none.
    #[inline]
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(point.into()))
    }

    /// The box around both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// What the two share, which may be empty.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Larger by `margin` on every side.
    #[inline]
    pub fn grown(self, margin: f64) -> Self {
        self.padded(DVec2::splat(margin))
    }

    /// As [`grown`](Self::grown), with a margin for each axis.
    #[inline]
    pub fn padded(self, margin: DVec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The same box, `offset` further on.
    #[inline]
    pub fn moved(self, offset: DVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Whether it holds no point.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.min.cmpgt(self.max).any()
    }

    /// Whether the two have a point in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (F64x2::from(self.min).cmple(other.max) & F64x2::from(other.min).cmple(self.max)).all()
    }

    /// Whether all of `other` is within these bounds.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (F64x2::from(self.min).cmple(other.min) & F64x2::from(other.max).cmple(self.max)).all()
    }

    /// The width and the height.
    #[inline]
    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// The point halfway between the corners.
    #[inline]
    pub fn center(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    /// The largest magnitude of a coordinate in it, which says how coarse rounding is there.
    #[inline]
    pub fn largest_coordinate(self) -> f64 {
        (-self.min).max(self.max).max_element()
    }

    /// The corners in turn, from the low one and first along x.
    pub fn corners(self) -> [DVec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.min.with_y(self.max.y)]
    }
}

impl From<Rect> for Bounds {
    #[inline]
    fn from(rect: Rect) -> Self {
        Self { min: rect.pos(), max: (F64x2::from(rect.pos()) + rect.size()).into() }
    }
}

impl From<Bounds> for Rect {
    #[inline]
    fn from(bounds: Bounds) -> Self {
        Self::from_pos_size(bounds.min, bounds.size())
    }
}

impl From<DVec2> for Bounds {
    #[inline]
    fn from(point: DVec2) -> Self {
        Self { min: point, max: point }
    }
}
