//! Turns a user's points into the vertices of a polygon or a polyline (M1).

use smallvec::SmallVec;

use super::ShapeError;
use crate::crossing::find_crossing;
use crate::narrow::{ROUNDING, Vertex, outward, ring};
use crate::{DVec2, check};

pub(super) type Vertices = SmallVec<[Vertex; 8]>;

/// The sine of the least turn that makes a corner. Edges that turn by less cannot be sorted.
const LEAST_TURN: f64 = ROUNDING / 2.0;

pub(super) fn checked(
    points: impl IntoIterator<Item: Into<DVec2>>,
) -> Result<Vec<DVec2>, ShapeError> {
    let mut checked = Vec::new();
    for (index, point) in points.into_iter().enumerate() {
        checked.try_reserve(1)?;
        checked.push(check::point("points", point.into()).map_err(check::at(index))?);
    }
    Ok(checked)
}

/// The corners of a polygon, in the order that turns from x to y.
pub(super) fn closed(points: &[DVec2]) -> Result<Vertices, ShapeError> {
    let mut points = without_repeats(points)?;
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    let count = points.len();
    if count < 3 {
        return Err(ShapeError::TooFewPoints { count, least: 3 });
    }
    let is_flat = |(&a, &b)| outward(a, b).perp_dot(outward(points[0], points[1])) == 0.0;
    if ring(&points).all(is_flat) {
        return Err(ShapeError::NoArea);
    }
    if let Some(edges) = find_crossing(&points) {
        return Err(ShapeError::CrossesItself { edges: edges.map(|edge| points[edge]) });
    }
    if ring(&points).map(|(&a, &b)| (a - points[0]).perp_dot(b - a)).sum::<f64>() < 0.0 {
        points.reverse();
    }
    let vertices = corners(&points, |place| {
        turns(points[(place + count - 1) % count], points[place], points[(place + 1) % count])
    })?;
    if vertices.len() < 3 { Err(ShapeError::NoArea) } else { Ok(vertices) }
}

/// The ends and the corners of a polyline.
pub(super) fn open(points: &[DVec2]) -> Result<Vertices, ShapeError> {
    let points = without_repeats(points)?;
    let count = points.len();
    if count < 2 {
        return Err(ShapeError::TooFewPoints { count, least: 2 });
    }
    corners(&points, |place| {
        let is_end = place == 0 || place == count - 1;
        is_end || turns(points[place - 1], points[place], points[place + 1])
    })
}

fn without_repeats(points: &[DVec2]) -> Result<Vec<DVec2>, ShapeError> {
    let mut distinct = Vec::new();
    distinct.try_reserve_exact(points.len())?;
    distinct.extend_from_slice(points);
    distinct.dedup();
    Ok(distinct)
}

fn turns(before: DVec2, point: DVec2, after: DVec2) -> bool {
    let (first, second) = (outward(before, point), outward(point, after));
    first.perp_dot(second).abs() > LEAST_TURN || first.dot(second) < 0.0
}

/// The points that are corners, each with the normal of the edge to the next.
fn corners(points: &[DVec2], is_corner: impl Fn(usize) -> bool) -> Result<Vertices, ShapeError> {
    let mut vertices = Vertices::new();
    vertices.try_reserve_exact(points.len()).map_err(|_| ShapeError::OutOfMemory)?;
    let places = (0..points.len()).filter(|&place| is_corner(place));
    vertices.extend(places.map(|place| Vertex { point: points[place], normal: DVec2::ZERO }));
    for place in 0..vertices.len() {
        let next = vertices[(place + 1) % vertices.len()];
        vertices[place].normal = outward(vertices[place].point, next.point);
    }
    Ok(vertices)
}

pub(super) fn is_convex(vertices: &[Vertex]) -> bool {
    ring(vertices).all(|(a, b)| a.normal.perp_dot(b.normal) >= 0.0)
}

/// The least width of a convex polygon, by rotating calipers.
pub(super) fn least_width(vertices: &[Vertex]) -> f64 {
    let vertex = |place: usize| vertices[place % vertices.len()];
    let (mut opposite, mut least) = (0, f64::INFINITY);
    for (place, edge) in vertices.iter().enumerate() {
        opposite = opposite.max(place + 1);
        while edge.normal.perp_dot(vertex(opposite).normal) > 0.0 {
            opposite += 1;
        }
        least = least.min(edge.normal.dot(edge.point - vertex(opposite).point));
    }
    least
}

/// The point halfway across a polygon from the middle of its longest edge.
pub(super) fn inner_point(vertices: &[Vertex]) -> DVec2 {
    let (from, to) = longest_edge(ring(vertices));
    let (start, inward) = (from.point.midpoint(to.point), -from.normal);
    let exits = ring(vertices).filter(|(a, b)| {
        let [a_side, b_side] = [a, b].map(|end| inward.perp_dot(end.point - start));
        a.normal.dot(inward) > 0.0 && a_side <= 0.0 && b_side >= 0.0
    });
    let depths = exits.map(|(a, _)| a.normal.dot(a.point - start) / a.normal.dot(inward));
    let across = depths.filter(|&depth| depth > 0.0).reduce(f64::min);
    start + inward * across.unwrap_or(0.0) / 2.0
}

pub(super) fn longest_edge<'a>(
    edges: impl Iterator<Item = (&'a Vertex, &'a Vertex)>,
) -> (&'a Vertex, &'a Vertex) {
    let length = |(a, b): &(&Vertex, &Vertex)| a.point.distance_squared(b.point);
    edges.max_by(|a, b| length(a).total_cmp(&length(b))).expect("an outline has an edge")
}
