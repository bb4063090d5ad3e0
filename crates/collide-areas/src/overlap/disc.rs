//! The overlap with a circle.
//!
//! Seen from the circle's centre, the overlap is a triangle for each piece of boundary inside the
//! circle, and a sector from where each piece leaves to where the next one enters. The sectors'
//! angles are multiplied up as rotations, so one `atan2` serves all. All is scaled to the unit circle.

use std::f64::consts::PI;

use crate::edge::Edge;
use crate::outline::{Outline, marked};
use collide_geometry::sweep::F64x2;
use collide_geometry::{Bounds, DVec2};

/// The overlap of an outline, moved by `offset`, with the circle of `radius` at the origin.
///
/// A rotation cannot tell no turn from a whole one. So where the circle is all but empty or all but
/// covered, `is_covered` says which.
#[inline]
pub(super) fn area(
    outline: &Outline,
    offset: DVec2,
    radius: f64,
    is_covered: impl FnOnce() -> bool,
) -> f64 {
    let (scale, near) = (1.0 / radius, Bounds::from(-offset).grown(radius));
    let place = |point: DVec2| (point + offset) * scale;
    let mut sum = Sum { triangles: 0.0, rotation: DVec2::X };
    outline.search(
        |extent| extent.meets(near),
        #[inline(always)]
        |run| {
            for edge in marked(run, |edge| edge.is_near(near)) {
                let (from, to) = (place(edge.from), place(edge.to));
                if edge.is_arc() {
                    let (center, radius) = (place(edge.center), edge.radius * scale);
                    sum.arc(&Edge { from, to, center, radius });
                } else {
                    sum.segment(from, to);
                }
            }
        },
    );
    let area = (sum.triangles + libm::atan2(sum.rotation.y, sum.rotation.x)) / 2.0;
    let lacks_a_turn = if area.abs() < 0.02 { is_covered() } else { area < 0.0 };
    (area + PI * f64::from(lacks_a_turn)) * radius * radius
}

struct Sum {
    /// Twice the area that the inside pieces span.
    triangles: f64,
    /// The angle of the sectors, less whole turns, as a vector.
    rotation: DVec2,
}

impl Sum {
    /// Adds a piece that lies inside.
    #[inline(always)]
    fn piece(&mut self, from: DVec2, to: DVec2) {
        self.triangles += from.perp_dot(to - from);
        // A corner ends one piece and starts the next, so it cancels. Near the centre it would
        // shrink the rotation to nothing.
        let heading = |end: DVec2| -> DVec2 {
            let squares = F64x2::from(end) * end;
            (squares + squares.yx()).cmplt(0.25).select(DVec2::X.into(), end.into()).into()
        };
        let (from, to) = (heading(from), heading(to));
        self.rotation = self.rotation.rotate(DVec2::new(to.dot(from), to.perp_dot(from)));
        if self.rotation.length_squared() < 1e-100 {
            self.rotation *= 1e50;
        }
    }

    #[inline(always)]
    fn curved_piece(&mut self, arc: &Edge, from: DVec2, to: DVec2) {
        self.triangles += 2.0 * arc.between(from, to).bulge();
        self.piece(from, to);
    }

    #[inline(always)]
    fn segment(&mut self, from: DVec2, to: DVec2) {
        let step = to - from;
        let (cross, square) = (from.perp_dot(step), step.length_squared());
        let half_chord = (square - cross * cross).sqrt();
        // The fractions outside, at the start and at the end. A line that misses gives NaN.
        let outside = (DVec2::new(-from.dot(step), to.dot(step)) - half_chord) / square;
        // Which zero a clamp picks differs between targets, and adding 0 settles it.
        let DVec2 { x: before, y: after } = (F64x2::from(outside).clamp(0.0, 1.0) + 0.0).into();
        if (half_chord > 0.0) & (before + after < 1.0) {
            self.piece(from + step * before, to - step * after);
        }
    }

    #[inline(always)]
    fn arc(&mut self, arc: &Edge) {
        let (radius, distance) = (arc.radius.abs(), arc.center.length());
        let excess = radius - 1.0;
        if distance <= -excess {
            return self.curved_piece(arc, arc.from, arc.to);
        }
        if distance <= excess || distance >= radius + 1.0 {
            return;
        }
        // Heron's formula, in the factors that stay accurate when the circles nearly coincide.
        let near = (distance - excess) * (distance + excess);
        let far = (radius + 1.0 - distance) * (radius + 1.0 + distance);
        let toward = arc.center / (2.0 * distance * distance);
        let middle = toward * (near - 2.0 * excess);
        let aside = toward.perp() * (near * far).sqrt().copysign(arc.radius);
        let (entry, exit) = (middle + aside, middle - aside);

        // Both are placed along the chord from one number, so that rounding cannot swap them.
        let step = arc.to - arc.from;
        let (along, spread) = ((middle - arc.from).dot(step), aside.dot(step));
        let is_on_arc = |cut: DVec2, along: f64| {
            let is_on_its_side = (cut - arc.center).perp_dot(step) * arc.radius > 0.0;
            (along > 0.0) & (along < step.length_squared()) & is_on_its_side
        };
        match (is_on_arc(entry, along + spread), is_on_arc(exit, along - spread)) {
            (false, false) if !lies_inside(arc) => {}
            // Most of the arc's circle is inside, so the arc leaves and comes back.
            (true, true) if distance * distance + radius * radius < 1.0 => {
                self.curved_piece(arc, arc.from, exit);
                self.curved_piece(arc, entry, arc.to);
            }
            (enters, leaves) => {
                let from = if enters { entry } else { arc.from };
                self.curved_piece(arc, from, if leaves { exit } else { arc.to });
            }
        }
    }
}

/// Whether an arc that does not cross the circle is inside it.
#[inline(always)]
fn lies_inside(arc: &Edge) -> bool {
    let middle = (arc.from + arc.to) / 2.0;
    middle.length_squared() < 1.0 && (middle + arc.rise()).length_squared() < 1.0
}
