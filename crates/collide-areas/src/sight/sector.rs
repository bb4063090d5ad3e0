//! The ground between two walls that meet at a point.

use collide_geometry::DVec2;
use smallvec::SmallVec;

use crate::ON_BOUNDARY;
use crate::angle::seen;

/// The directions that are passed in turning from one unit vector to another, from +x towards +y.
#[derive(Clone, Copy, Debug)]
pub struct Sector {
    /// Its first edge.
    pub from: DVec2,
    /// Its last edge.
    pub to: DVec2,
}

impl Sector {
    /// The sector around `facing`, of those into which the unit vectors `spokes` part the ground.
    /// It is `None` if that is all of the ground. Facing along a spoke gives both of its sides.
    pub fn around(facing: DVec2, spokes: impl Iterator<Item = DVec2>) -> Option<Self> {
        let turns = spokes.map(|spoke| (turn(facing, spoke), spoke));
        let turns: SmallVec<[_; 8]> = turns.filter(|&(turn, _)| turn > 0.0).collect();
        let &(least, to) = turns.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        let &(most, from) = turns.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        (most - least > ON_BOUNDARY).then_some(Self { from, to })
    }

    /// Whether the point at `offset` from the apex is inside, or within `slack` of an edge.
    pub fn contains(self, offset: DVec2, slack: f64) -> bool {
        let past_first = self.from.perp_dot(offset) >= -slack;
        let before_last = offset.perp_dot(self.to) >= -slack;
        if self.is_convex() { past_first && before_last } else { past_first || before_last }
    }

    pub(super) fn is_convex(self) -> bool {
        self.from.perp_dot(self.to) > 0.0
    }
}

/// A pseudo-angle: it grows with the turn from one direction to another, from +x towards +y, and a
/// full turn would be 4. It is 0 for directions that agree to within 1e-9, or if either is zero.
pub fn turn(from: DVec2, to: DVec2) -> f64 {
    let to = seen(from, to);
    if to.y.abs() <= ON_BOUNDARY * to.x {
        return 0.0;
    }
    let ahead = to.x / to.abs().element_sum();
    if to.y >= 0.0 { 1.0 - ahead } else { 3.0 + ahead }
}
