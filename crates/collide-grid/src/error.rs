//! Why a call was refused.

use std::collections::TryReserveError;

use collide_areas::{MAX_CROSSINGS, TooManyCrossings};
use collide_geometry::InvalidNumber;

use crate::{MAX_CELLS, MAX_COVER_PAIRS, MAX_VERTICES};

/// Why a call was refused. The scene is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number is not finite, or is outside its range.
    #[error(transparent)]
    InvalidNumber(#[from] InvalidNumber),
    /// A tolerance or a cover is above 1, and looks like a percentage.
    #[error("{name} is {value}, but must be a fraction from 0 to 1 (did you mean {}?)", (value / 100.0) as f32)]
    #[non_exhaustive]
    Percentage {
        /// The argument.
        name: &'static str,
        /// What it was.
        value: f64,
    },
    /// An id is from another scene, or its item was removed.
    #[error("the {kind} is not in this scene: it was removed, or belongs to another scene")]
    #[non_exhaustive]
    NotInScene {
        /// `"token"`, `"template"` or `"wall"`.
        kind: &'static str,
    },
    /// A gridless map was asked about its cells.
    #[error("a gridless map has no cells: use a square or hex grid")]
    Gridless,
    /// The call would visit more than [`MAX_CELLS`] cells.
    #[error(
        "this call would visit more than {MAX_CELLS} cells: \
         check that lengths are in the unit of the grid's size, or measure by area"
    )]
    TooManyCells,
    /// A row or a column would be beyond ±1e15.
    #[error("a cell's row or column is beyond ±1e15: use a larger grid size, or smaller numbers")]
    CellOutOfRange,
    /// A template that cannot be counted in cells is `on_grid`.
    #[error("on_grid is only for circles, cones, rays and emanations")]
    NotCountable,
    /// A template that is neither a circle nor an emanation is a `sphere`.
    #[error("sphere is only for circles and emanations")]
    NotSpherical,
    /// A template that is not a circle is to `spread`.
    #[error("spread is only for circles")]
    NotSpreading,
    /// An operand of a combination is a `sphere`, or is to `spread`.
    #[error("a template with sphere or spread cannot be combined with another")]
    NotCombinable,
    /// A wall is `limited` for movement.
    #[error("a wall can be limited for sight and effect, but not for move")]
    LimitedMove,
    /// A name is that of no variant of the enum that it was parsed as.
    #[error("{message}")]
    #[non_exhaustive]
    UnknownName {
        /// The name, and those that are known.
        message: Box<str>,
    },
    /// A polygon, or one of its holes, has fewer than three points.
    #[error("a polygon and each of its holes need at least 3 points, but one has {count}")]
    #[non_exhaustive]
    TooFewPoints {
        /// How many it has.
        count: usize,
    },
    /// A polygon or a combination has more than [`MAX_VERTICES`] vertices.
    #[error("the template has {count} vertices, but may have at most {MAX_VERTICES}: simplify it")]
    #[non_exhaustive]
    TooManyVertices {
        /// How many it has.
        count: usize,
    },
    /// The edges of a polygon or a combination cross each other too often, or a polygon crosses
    /// itself among thousands of long edges.
    #[error(
        "the template's edges cross more than {MAX_CROSSINGS} times, \
         or it crosses itself among thousands of long edges: simplify it"
    )]
    TooManyCrossings,
    /// More than [`MAX_SPREAD_WALLS`](crate::MAX_SPREAD_WALLS) walls lie within the radius of a
    /// template that spreads. Areas, outlines and moves are also refused if the views from its
    /// corners have over 200,000 vertices.
    #[error(
        "too many walls lie within the radius of a template that spreads: \
         use a smaller radius, or count it on_grid"
    )]
    TooManyWalls,
    /// An attacker's cells times its target's are more than [`MAX_COVER_PAIRS`].
    #[error(
        "cover would try more than {MAX_COVER_PAIRS} pairs of cells: \
         check that lengths are in the unit of the grid's size"
    )]
    TooLargeForCover,
    /// There is not enough memory for the answer.
    #[error("there is not enough memory for the answer")]
    OutOfMemory,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl From<TooManyCrossings> for Error {
    fn from(_: TooManyCrossings) -> Self {
        Self::TooManyCrossings
    }
}

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;
