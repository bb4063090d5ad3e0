//! Why a shape was refused.

use std::collections::TryReserveError;

use crate::{DVec2, InvalidNumber};

/// Why a shape cannot be made, or cannot be used in a call.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A number is not finite, is too large, or is a negative length.
    #[error(transparent)]
    Number(#[from] InvalidNumber),
    /// A polygon needs three different points, and a polyline two.
    #[error("the shape needs at least {least} different points, but has {count}")]
    #[non_exhaustive]
    TooFewPoints {
        /// How many it has, without repeats.
        count: usize,
        /// How many it needs.
        least: usize,
    },
    /// All the points of a polygon are on one line.
    #[error("the polygon has no area, since its points are on one line (did you mean a polyline?)")]
    NoArea,
    /// Two edges of a polygon that are not neighbours cross or touch.
    #[error("the polygon crosses itself: its edges from {} and from {} meet", .edges[0], .edges[1])]
    #[non_exhaustive]
    CrossesItself {
        /// The first point of each of the two edges.
        edges: [DVec2; 2],
    },
    /// A polyline or a concave polygon was given where only a convex shape will do.
    #[error("the shape must be a rectangle, a circle, a capsule or a convex polygon")]
    NotConvex,
    /// The points do not fit in memory.
    #[error("there is not enough memory for the shape's points")]
    OutOfMemory,
}

impl From<TryReserveError> for ShapeError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
