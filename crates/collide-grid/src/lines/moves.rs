//! The legs of a move, which may not touch a wall.

use collide_geometry::DVec2;

use super::{Barrier, Line};

/// How many pixels short of a wall a move ends, so that the next one does not start on it.
const GAP: f64 = 0.01;

impl Line {
    /// The first wall that a leg touches, other than those that it starts on.
    pub fn stop_of_move<'a>(&self, walls: &'a [Barrier]) -> Option<(&'a Barrier, f64)> {
        let contacts = walls.iter().filter_map(|wall| self.contact(wall));
        let stops =
            contacts.filter(|contact| !contact.holds_start && contact.wall.faces(self.start));
        let first = stops.reduce(|a, b| if b.from < a.from - a.wall.slack { b } else { a })?;
        Some((first.wall, first.from))
    }

    /// Whether it touches a wall anywhere.
    pub fn touches(&self, wall: &Barrier) -> bool {
        self.contact(wall).is_some()
    }

    /// Its first point within [`GAP`] of a wall that it touches at the distance `touch`.
    pub fn short_of(&self, wall: &Barrier, touch: f64) -> DVec2 {
        let gap = GAP.max(4.0 * wall.slack);
        if wall.is_within(gap, self.start) {
            return self.start;
        }
        // All that is so near is a capsule, which the line enters at a round end or at a side.
        let ends = wall.ends.map(|end| self.local(end));
        let at_ends = ends.into_iter().filter(|end| end.y.abs() <= gap);
        let at_ends = at_ends.map(|end| end.x - (gap * gap - end.y * end.y).sqrt());
        let at_side = touch * (1.0 - gap / wall.to_the_right(self.start).abs());
        let is_beside = wall.is_within(gap + wall.slack, self.point_at(at_side));
        let entries = at_ends.chain(is_beside.then_some(at_side)).filter(|&entry| entry >= 0.0);
        self.point_at(entries.fold(touch, f64::min))
    }
}
