//! Templates that are drawn point by point.

use std::sync::Arc;

use collide_areas::Figure;
use collide_geometry::{DVec2, check};

use super::{Shape, Template};
use crate::error::{Error, Result};

/// The most vertices that a polygon or a combination may have. Every other shape counts as four.
pub const MAX_VERTICES: usize = 100_000;

/// A polygon with holes. It cannot change, and its clones share their points.
#[derive(Clone, Debug)]
pub struct Polygon {
    points: Arc<[DVec2]>,
    holes: Arc<[Vec<DVec2>]>,
    pub(crate) figure: Arc<Figure>,
}

impl Polygon {
    /// The outer points, as they were given.
    pub fn points(&self) -> &[DVec2] {
        &self.points
    }

    /// The points of each hole, as they were given.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = &[DVec2]> {
        self.holes.iter().map(Vec::as_slice)
    }

    pub(super) fn vertices(&self) -> usize {
        vertices(&self.points, &self.holes)
    }
}

impl Template {
    /// A polygon, with its boundary. It may turn either way, and where it crosses itself the
    /// even-odd rule fills it. Its origin is its first point.
    ///
    /// Bad numbers are refused, and so are fewer than 3 or more than [`MAX_VERTICES`] points.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<DVec2>>) -> Result<Self> {
        Self::polygon_with_holes(points, [[DVec2::ZERO; 0]; 0])
    }

    /// As [`polygon`](Self::polygon), less everything inside a hole. Holes may overlap each other
    /// and the boundary.
    pub fn polygon_with_holes(
        points: impl IntoIterator<Item = impl Into<DVec2>>,
        holes: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<DVec2>>>,
    ) -> Result<Self> {
        let points = checked_loop("points", points)?;
        let holes = holes.into_iter().map(|hole| checked_loop("hole", hole));
        let holes: Arc<[_]> = holes.collect::<Result<_>>()?;
        check_vertices(vertices(&points, &holes))?;
        let figure = Figure::polygon(&points, &holes)?.into();
        Ok(Shape::Polygon(Polygon { points: points.into(), holes, figure }).into())
    }
}

pub(super) fn check_vertices(count: usize) -> Result<usize> {
    if count <= MAX_VERTICES { Ok(count) } else { Err(Error::TooManyVertices { count }) }
}

fn vertices(points: &[DVec2], holes: &[Vec<DVec2>]) -> usize {
    points.len() + holes.iter().map(Vec::len).sum::<usize>()
}

fn checked_loop(
    name: &'static str,
    points: impl IntoIterator<Item = impl Into<DVec2>>,
) -> Result<Vec<DVec2>> {
    let points: Vec<DVec2> = points.into_iter().map(Into::into).collect();
    for (index, &point) in points.iter().enumerate() {
        check::point(name, point).map_err(check::at(index))?;
    }
    if points.len() >= 3 { Ok(points) } else { Err(Error::TooFewPoints { count: points.len() }) }
}
