//! Where a straight line meets the boundary of a figure.

use collide_geometry::{Bounds, DVec2};

use crate::angle::seen;
use crate::edge::Edge;
use crate::{Figure, clamp, other_leg, slack};

impl Figure {
    /// Adds each distance from `start` at which the line to `end` may enter or leave the figure.
    /// They are in no order, and some may be beyond the line's ends or be no crossing at all.
    pub fn add_crossings(&self, start: DVec2, end: DVec2, distances: &mut Vec<f64>) {
        let Some(direction) = (end - start).try_normalize() else { return };
        let slack = slack(self.anchor, self.extent().size().max_element());
        let (start, end) = (start - self.anchor, end - self.anchor);
        let near = Bounds::spanning(start, end).grown(slack);
        let local = |point: DVec2| seen(direction, point - start);
        let mut add = |edge: &Edge| {
            if edge.is_arc() {
                let (center, radius) = (local(edge.center), edge.radius.abs());
                if center.y.abs() > radius + slack {
                    return;
                }
                // A tangent has one point on the circle, which rounding must not stretch to a chord.
                let is_chord = center.y.abs() < radius - slack;
                let half = if is_chord { other_leg(radius, center.y) } else { 0.0 };
                distances.extend([center.x - half, center.x + half]);
                return;
            }
            let (a, b) = (local(edge.from), local(edge.to));
            distances.extend([a, b].iter().filter(|end| end.y.abs() <= slack).map(|end| end.x));
            if (a.y < 0.0) != (b.y < 0.0) {
                distances.push(a.x + (b.x - a.x) * clamp(a.y / (a.y - b.y), 0.0, 1.0));
            }
        };
        self.outline.search(
            |extent| extent.meets(near),
            |run| run.iter().filter(|edge| edge.extent().meets(near)).for_each(&mut add),
        );
    }
}
