//! Whether two shapes overlap (M2).

use super::{Convex, Difference, Mover, Probe, ROUNDING, SKIN};
use crate::{Bounds, DVec2, Placed};

/// Whether two shapes of any kind overlap. Touching is not overlapping.
///
/// Two boxes are compared exactly, by [`Rect::overlaps`](crate::Rect::overlaps). Any other two must
/// overlap by more than rounding: 2^-30 of the least width of `a`, and 2^-48 of their coordinates.
pub fn overlaps<'a>(a: impl Into<Placed<'a>>, b: impl Into<Placed<'a>>) -> bool {
    let (a, b) = (a.into(), b.into());
    if let (Some(a), Some(b)) = (a.rect(), b.rect()) {
        return a.overlaps(&b);
    }
    a.bounds().meets(b.bounds()) && (pieces_overlap(a, b) || engulfs(a, b) || engulfs(b, a))
}

fn pieces_overlap(a: Placed<'_>, b: Placed<'_>) -> bool {
    let mut found = false;
    for_each_pair(a, DVec2::ZERO, 0.0, b, None, |mover, piece| {
        found |= Difference::new(piece, b.pos(), mover).core_holds(a.pos());
        if found { -1.0 } else { 1.0 }
    });
    found
}

/// Whether some of `inner` is in the inside of `outer` that its pieces leave out.
pub(super) fn engulfs(outer: Placed<'_>, inner: Placed<'_>) -> bool {
    if !outer.is_hollow() {
        return false;
    }
    let mut found = is_inside(outer, inner.inner_point());
    // Two outlines can pass into each other at shared corners, with no two edges that cross.
    if inner.is_indexed() && !found {
        inner.for_each_piece(Probe::around(outer.bounds()), None, |probe, _, edge| {
            if is_inside(outer, inner.pos() + edge.middle()) {
                found = true;
                probe.finish();
            }
        });
    }
    found
}

/// Visits each piece of `a` with each piece of `b` that it may come within `distance` of, on its
/// way. The visitor gives the last fraction of the way that still matters, or a negative number.
pub(super) fn for_each_pair(
    a: Placed<'_>,
    motion: DVec2,
    distance: f64,
    b: Placed<'_>,
    one_way: Option<DVec2>,
    mut visit: impl FnMut(&Mover<'_>, &Convex<'_>) -> f64,
) {
    let size = a.least_width().unwrap_or_else(|| a.own_bounds().size().min_element());
    let distance = distance + SKIN * size;
    a.for_each_piece(Probe::new(b.bounds().grown(distance), -motion), None, |outer, _, ours| {
        let mover = Mover::from_piece(*ours, size);
        b.for_each_piece(mover.probe(a.pos(), motion, distance), one_way, |inner, _, theirs| {
            let end = visit(&mover, theirs);
            inner.end_at(end);
            outer.end_at(end);
        });
    });
}

/// How far rounding can move `point`, or the surface of `shape`.
pub(super) fn rounding_at(shape: Placed<'_>, point: DVec2) -> f64 {
    let reach = point.abs().element_sum() + (point - shape.pos()).abs().element_sum();
    ROUNDING * (reach + shape.own_bounds().largest_coordinate())
}

/// Whether `point` is deeper in `shape` than rounding can explain.
pub fn is_inside(shape: Placed<'_>, point: DVec2) -> bool {
    if shape.is_open() || !shape.bounds().meets(point.into()) {
        return false;
    }
    let (rounding, own_point) = (rounding_at(shape, point), point - shape.pos());
    if !shape.is_hollow() {
        return shape.whole().separation(own_point).distance < -rounding;
    }
    let mut is_inside = shape.contains(point);
    if is_inside {
        let nearby = Probe::around(Bounds::from(point).grown(rounding));
        shape.for_each_piece(nearby, None, |_, _, edge| {
            is_inside &= edge.separation(own_point).distance > rounding;
        });
    }
    is_inside
}
