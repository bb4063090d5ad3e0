//! An edge's term of the overlap with a polygon.

use crate::edge::{Edge, segments};
use crate::{clamp, other_leg};
use collide_geometry::DVec2;

/// The integral, along the edge, of the polygon's width to the left of it.
pub(super) fn term(edge: &Edge, corners: &[DVec2]) -> f64 {
    let sum: f64 = segments(corners)
        .map(|side| area_right_of(&side, edge) * (side.from.y - side.to.y).signum())
        .sum();
    sum * (edge.to.y - edge.from.y).signum()
}

/// The area between the two, over the heights that they share, where `edge` is on the right.
fn area_right_of(side: &Edge, edge: &Edge) -> f64 {
    let shared = side.extent().intersection(edge.extent());
    let (top, bottom) = (shared.min.y, shared.max.y);
    if top >= bottom {
        return 0.0;
    }
    let [a, b] = crossing_heights(side, edge, top, bottom).map(|y| clamp(y, top, bottom));
    let heights = [top, a.min(b), a.max(b), bottom];
    let between = |y: &[f64]| integral(edge, y[0], y[1]) - integral(side, y[0], y[1]);
    heights.windows(2).map(|y| between(y).max(0.0)).sum()
}

/// Heights that include those at which the two cross. A needless one does no harm.
fn crossing_heights(side: &Edge, edge: &Edge, top: f64, bottom: f64) -> [f64; 2] {
    if edge.is_arc() {
        let along = (side.to - side.from).normalize();
        let to_center = edge.center - side.from;
        let half_chord = other_leg(edge.radius, along.perp_dot(to_center));
        [-half_chord, half_chord].map(|half| side.from.y + along.y * (along.dot(to_center) + half))
    } else {
        let [upper, lower] = [top, bottom].map(|y| edge.x_at(y) - side.x_at(y));
        [top + (bottom - top) * (upper / (upper - lower)), top]
    }
}

/// The integral of `x dy` along an edge, from one height down to another.
fn integral(edge: &Edge, top: f64, bottom: f64) -> f64 {
    let [p, q] = [top, bottom].map(|y| DVec2::new(edge.x_at(y), y));
    let trapezoid = (p.x + q.x) / 2.0 * (bottom - top);
    if edge.is_arc() {
        trapezoid + edge.between(p, q).bulge().copysign(edge.quadrant().x)
    } else {
        trapezoid
    }
}
