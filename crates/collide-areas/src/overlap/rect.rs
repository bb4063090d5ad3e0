//! The overlap with a rectangle, where an edge's term is the integral of `clamp(x, 0, w) dy`.
//!
//! Squeezed onto the rectangle, an edge runs along the sides, crosses the inside once, and runs
//! along the sides again. If it stays outside, it enters and leaves at one point of a side.

use crate::edge::Edge;
use crate::outline::marked;
use crate::{clamp, greater, lesser, other_leg};
use collide_geometry::DVec2;

/// The sum of the terms of some edges, moved by `offset`, for the rectangle from the origin to `size`.
#[inline(always)]
pub(super) fn sum(run: &[Edge], offset: DVec2, size: DVec2) -> f64 {
    let squeezed = |point: DVec2| point.max(DVec2::ZERO).min(size);
    let ends = |edge: &Edge| [edge.from, edge.to].map(|end| squeezed(end + offset));
    // Most edges are squeezed onto one side, and this is all of their term.
    let (mut along_sides, mut inside) = (0.0, 0.0);
    let passing = marked(run, |edge| {
        let [first, last] = ends(edge);
        along_sides += first.x * (last.y - first.y);
        first.cmpne(last).all()
    });
    for edge in passing {
        let ([first, last], edge) = (ends(edge), edge.moved(offset));
        let [p, q] = if edge.is_arc() {
            let [p, q] = arc_passage(&edge, first, last);
            inside += if p == q { 0.0 } else { edge.between(p, q).bulge() };
            [p, q]
        } else {
            segment_passage(&edge, size).map(squeezed)
        };
        inside += ((p.x + q.x) / 2.0 - first.x) * (q.y - p.y) + (q.x - first.x) * (last.y - q.y);
    }
    along_sides + inside
}

/// Where a segment enters and leaves.
#[inline(always)]
fn segment_passage(edge: &Edge, size: DVec2) -> [DVec2; 2] {
    let step = edge.to - edge.from;
    let (low, high) = (-edge.from / step, (size - edge.from) / step);
    let (near, far) = (low.min(high), low.max(high));
    let at = |fraction: f64| edge.from + step * clamp(fraction, 0.0, 1.0);
    [at(greater(near.x, near.y)), at(lesser(far.x, far.y))]
}

/// Where an arc enters and leaves the box between its squeezed ends.
#[inline(always)]
fn arc_passage(edge: &Edge, first: DVec2, last: DVec2) -> [DVec2; 2] {
    let (quadrant, low, high) = (edge.quadrant(), first.min(last), first.max(last));
    [first, last].map(|corner| {
        // The arc's x at the corner's y, and its y at the corner's x. One of them lies behind the
        // corner, where the clamp puts it back.
        let DVec2 { x, y } = corner - edge.center;
        let legs = DVec2::new(other_leg(edge.radius, y), other_leg(edge.radius, x));
        (edge.center + quadrant * legs).max(low).min(high)
    })
}
