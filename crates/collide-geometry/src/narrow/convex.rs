//! A convex piece of a shape: some points and a radius (M1).

use std::hint::select_unpredictable;

use super::{length_and_direction, outward, ring};
use crate::{Bounds, DVec2};

pub(super) const BOX_NORMALS: [DVec2; 4] = [DVec2::NEG_Y, DVec2::X, DVec2::Y, DVec2::NEG_X];

/// A corner of an outline, with the edge that starts there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    /// Where it is.
    pub point: DVec2,
    /// The unit vector that points out of the edge to the next vertex.
    pub normal: DVec2,
}

impl Vertex {
    /// How far `point` is in front of the line of the edge.
    #[inline]
    pub fn height_of(&self, point: DVec2) -> f64 {
        self.normal.dot(point - self.point)
    }
}

/// How far a point is from a piece.
#[derive(Clone, Copy, Debug)]
pub struct Separation {
    /// The distance, which is negative inside.
    pub distance: f64,
    /// The unit vector that points out of the piece, where it is nearest.
    pub normal: DVec2,
}

/// The edge that a point is most in front of. Mostly the point is far behind all the others, and
/// what is asked about it then needs no look at those.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    pub side: usize,
    /// The most that the point is in front of any other edge.
    pub next_gap: f64,
}

impl Lead {
    /// It rules out no edge.
    pub const NONE: Self = Self { side: 0, next_gap: f64::INFINITY };
}

impl Separation {
    /// That of `point` from a piece that is only the point `center`.
    #[inline]
    pub(super) fn of_points(center: DVec2, point: DVec2) -> Self {
        match length_and_direction(point - center) {
            (0.0, _) => Self { distance: 0.0, normal: DVec2::NEG_Y },
            (distance, normal) => Self { distance, normal },
        }
    }
}

/// All that is within a radius of a point, a segment or a convex polygon.
///
/// A segment has two edges, one for each side. A point has none.
#[derive(Clone, Copy, Debug)]
pub struct Convex<'a> {
    vertices: Storage<'a>,
    /// How much the outline is rounded.
    pub radius: f64,
}

#[derive(Clone, Copy, Debug)]
enum Storage<'a> {
    Borrowed(&'a [Vertex]),
    Point([Vertex; 1]),
    Segment([Vertex; 2]),
    Quad([Vertex; 4]),
}

impl<'a> Convex<'a> {
    #[inline]
    pub(crate) fn new(vertices: &'a [Vertex], radius: f64) -> Self {
        Self { vertices: Storage::Borrowed(vertices), radius }
    }

    pub(crate) fn segment(a: DVec2, b: DVec2) -> Self {
        Self::from_edge(Vertex { point: a, normal: outward(a, b) }, b)
    }

    #[inline]
    fn from_edge(start: Vertex, end: DVec2) -> Self {
        let back = Vertex { point: end, normal: DVec2::ZERO - start.normal };
        let vertices = if start.point == end {
            Storage::Point([start])
        } else {
            Storage::Segment([start, back])
        };
        Self { vertices, radius: 0.0 }
    }

    #[inline]
    fn corners_of_box(size: DVec2) -> [Vertex; 4] {
        let points = Bounds { min: DVec2::ZERO, max: size }.corners();
        std::array::from_fn(|place| Vertex { point: points[place], normal: BOX_NORMALS[place] })
    }

    /// A box with its low corner at the origin.
    #[inline]
    pub(crate) fn rectangle(size: DVec2) -> Self {
        if size.min_element() == 0.0 {
            return Self::segment(DVec2::ZERO, size);
        }
        Self { vertices: Storage::Quad(Self::corners_of_box(size)), radius: 0.0 }
    }

    /// One of the four sides of a box, which keeps its normal even if it has no length.
    pub(crate) fn side_of_box(size: DVec2, number: usize) -> Self {
        let corners = Self::corners_of_box(size);
        Self::from_edge(corners[number], corners[(number + 1) % 4].point)
    }

    /// The edge that starts at a vertex, as a piece of its own.
    #[inline]
    pub(crate) fn edge<'b>(&self, number: usize) -> Convex<'b> {
        let vertices = self.vertices();
        Convex::from_edge(vertices[number], vertices.get(number + 1).unwrap_or(&vertices[0]).point)
    }

    /// The ground behind this edge: a box that goes `reach` deep, and as far beyond each end.
    pub fn ground_behind<'b>(&self, reach: f64) -> Convex<'b> {
        let (front, back) = (self.vertices()[0], self.vertices()[1]);
        let (along, deep) = (front.normal.perp(), back.normal * reach);
        let (first, last) = (front.point - along * reach, back.point + along * reach);
        let corners = [
            Vertex { point: first, normal: front.normal },
            Vertex { point: last, normal: along },
            Vertex { point: last + deep, normal: back.normal },
            Vertex { point: first + deep, normal: -along },
        ];
        Convex { vertices: Storage::Quad(corners), radius: 0.0 }
    }

    /// Its vertices, which turn from x to y. There is at least one.
    #[inline]
    pub fn vertices(&self) -> &[Vertex] {
        match &self.vertices {
            Storage::Borrowed(vertices) => vertices,
            Storage::Point(vertices) => vertices,
            Storage::Segment(vertices) => vertices,
            Storage::Quad(vertices) => vertices,
        }
    }

    /// The points of its vertices.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = DVec2> + Clone {
        self.vertices().iter().map(|vertex| vertex.point)
    }

    /// The mean of its points.
    pub(crate) fn middle(&self) -> DVec2 {
        self.points().sum::<DVec2>() / self.vertices().len() as f64
    }

    /// The first of its points that are furthest in a direction.
    #[inline]
    pub fn support(&self, direction: DVec2) -> DVec2 {
        let heights = self.vertices().iter().map(|vertex| (direction.dot(vertex.point), vertex));
        // Which one is further is hard to predict, so it is chosen without a branch.
        let furthest = heights.reduce(|(most, a), (height, b)| {
            (if height > most { height } else { most }, select_unpredictable(height > most, b, a))
        });
        furthest.expect("it has a vertex").1.point
    }

    /// The first of its points that are nearest to `point`.
    #[inline]
    pub fn nearest_corner(&self, point: DVec2) -> DVec2 {
        let is_nearer = |a: DVec2, b: DVec2| a.distance_squared(point) < b.distance_squared(point);
        self.points().fold(self.vertices()[0].point, |a, b| if is_nearer(b, a) { b } else { a })
    }

    /// How far `point` is in front of the edge that it is most in front of, whatever the radius.
    /// Of equal edges, the one nearer to level wins, and then the one that faces the low side.
    #[inline]
    pub(super) fn widest_gap(&self, point: DVec2) -> (Separation, Lead) {
        let vertices = self.vertices();
        if vertices.len() == 1 {
            return (Separation { distance: 0.0, normal: DVec2::NEG_Y }, Lead::NONE);
        }
        let rank = |edge: &Vertex| (edge.normal.y.abs(), -edge.normal.y, -edge.normal.x);
        let (mut distance, mut side, mut next_gap) = (f64::NEG_INFINITY, 0, f64::NEG_INFINITY);
        for (place, edge) in vertices.iter().enumerate() {
            let gap = edge.height_of(point);
            let wins = gap > distance || (gap == distance && rank(edge) > rank(&vertices[side]));
            let lesser = if wins { distance } else { gap };
            next_gap = if lesser > next_gap { lesser } else { next_gap };
            (distance, side) = if wins { (gap, place) } else { (distance, side) };
        }
        (Separation { distance, normal: vertices[side].normal }, Lead { side, next_gap })
    }

    /// The true distance of `point`, and the normal of the shortest way in or out.
    pub fn separation(&self, point: DVec2) -> Separation {
        let (mut nearest, _) = self.widest_gap(point);
        if nearest.distance > 0.0 || self.vertices().len() < 3 {
            nearest = self.nearest_from_outside(point, nearest);
        }
        Separation { distance: nearest.distance - self.radius, ..nearest }
    }

    #[inline]
    fn nearest_from_outside(&self, point: DVec2, widest: Separation) -> Separation {
        for (a, b) in ring(self.vertices()) {
            let (height, along) = (a.height_of(point), a.normal.perp());
            if height >= 0.0
                && along.dot(point - a.point) >= 0.0
                && along.dot(point - b.point) <= 0.0
            {
                let is_widest = height == widest.distance;
                return if is_widest {
                    widest
                } else {
                    Separation { distance: height, normal: a.normal }
                };
            }
        }
        match length_and_direction(point - self.nearest_corner(point)) {
            (0.0, _) => widest,
            (distance, normal) => Separation { distance, normal },
        }
    }
}
