//! The moving one of two shapes.

use super::{Convex, MARGIN, Probe, Vertex};
use crate::{Bounds, DVec2, Placed};

/// A convex shape that is about to be moved against pieces. It has no position.
#[derive(Clone, Copy, Debug)]
pub struct Mover<'a> {
    /// Its points and radius.
    pub convex: Convex<'a>,
    /// Its bounds, relative to its position.
    pub bounds: Bounds,
    /// Its least width, which sets the skin and the margin.
    pub size: f64,
}

impl<'a> Mover<'a> {
    /// `None` if the shape is not convex.
    #[inline]
    pub fn new(shape: Placed<'a>) -> Option<Self> {
        Some(Self { convex: shape.whole(), bounds: shape.own_bounds(), size: shape.least_width()? })
    }

    /// A piece of a shape whose least width is `size`.
    pub(super) fn from_piece(convex: Convex<'a>, size: f64) -> Self {
        Self { convex, bounds: Bounds::around(convex.points()).grown(convex.radius), size }
    }

    /// How deep it may be in a piece, or how far from one, and still be resting on it.
    #[inline]
    pub fn margin(&self) -> f64 {
        MARGIN * self.size
    }

    /// Whether it is more than `distance` in front of one edge of a piece, at all the positions in
    /// `range`, which is relative to the piece. That is much cheaper to see than their difference.
    #[inline]
    pub fn keeps_clear_of(&self, piece: &Convex<'_>, range: Bounds, distance: f64) -> bool {
        let (center, half_size) = (range.center(), range.size() / 2.0);
        let least = distance + piece.radius + self.convex.radius;
        let is_clear_of = |edge: &Vertex| {
            let lowest = center + self.convex.support(-edge.normal);
            edge.height_of(lowest) - edge.normal.abs().dot(half_size) > least
        };
        match piece.vertices() {
            // A circle has no edge, so the tangent that faces the mover stands in.
            &[Vertex { point, .. }] => {
                is_clear_of(&Vertex { point, normal: (center - point).normalize_or_zero() })
            }
            edges => edges.iter().fold(false, |is_clear, edge| is_clear | is_clear_of(edge)),
        }
    }

    /// All that it comes within `distance` of, on its way from `at`.
    #[inline]
    pub fn probe(&self, at: DVec2, motion: DVec2, distance: f64) -> Probe {
        Probe::new(self.bounds.moved(at).grown(distance), motion)
    }
}
