//! The overlap with a rectangle, where an edge's term is the integral of `clamp(x, 0, w) dy`.
//!
//! Squeezed onto the rectangle, an edge runs along the sides, crosses the inside once, and runs
//! along the sides again. If it stays outside, it enters and leaves at one point of a side.

use crate::edge::Edge;
use crate::outline::marked;
use collide_geometry::DVec2;
use collide_geometry::sweep::F64x2;

/// The sum of the terms of some edges, moved by `offset`, for the rectangle from the origin to `size`.
#[inline(always)]
pub(super) fn sum(run: &[Edge], offset: DVec2, size: DVec2) -> f64 {
    let squeezed = |point: F64x2| point.clamp(0.0, size);
    let ends = |edge: &Edge| [edge.from, edge.to].map(|end| squeezed(F64x2::from(end) + offset));
    // Most edges are squeezed onto one side, and this is all of their term.
    let (mut along_sides, mut inside) = (0.0, 0.0);
    let passing = marked(run, |edge| {
        let [first, last] = ends(edge);
        along_sides += first.x() * (last - first).y();
        !first.cmpeq(last).any()
    });
    for edge in passing {
        let ([first, last], edge) = (ends(edge), edge.moved(offset));
        let [p, q] = if edge.is_arc() {
            let [p, q] = arc_passage(&edge, first, last);
            inside += if p.cmpeq(q).all() { 0.0 } else { edge.between(p.into(), q.into()).bulge() };
            [p, q]
        } else {
            segment_passage(&edge, size).map(squeezed)
        };
        inside += ((p + q) / 2.0 - first).x() * (q - p).y() + (q - first).x() * (last - q).y();
    }
    along_sides + inside
}

/// Where a segment enters and leaves.
#[inline(always)]
fn segment_passage(edge: &Edge, size: DVec2) -> [F64x2; 2] {
    let (from, step) = (F64x2::from(edge.from), F64x2::from(edge.to) - edge.from);
    let (low, high) = (-from / step, (F64x2::from(size) - from) / step);
    let (near, far) = (low.min(high), low.max(high));
    [near.max(near.yx()), far.min(far.yx())].map(|fraction| from + step * fraction.clamp(0.0, 1.0))
}

/// Where an arc enters and leaves the box between its squeezed ends.
#[inline(always)]
fn arc_passage(edge: &Edge, first: F64x2, last: F64x2) -> [F64x2; 2] {
    let (radius, low, high) = (F64x2::from(edge.radius), first.min(last), first.max(last));
    [first, last].map(|corner| {
        // The arc's x at the corner's y, and its y at the corner's x. One of them lies behind the
        // corner, where the clamp puts it back.
        let legs = (corner - edge.center).yx();
        let other_legs = ((radius - legs) * (radius + legs)).max(0.0).sqrt();
        (other_legs * edge.quadrant() + edge.center).clamp(low, high)
    })
}
