//! The legs of a move, which may not touch a wall.

use collide_geometry::DVec2;

use super::{Barrier, Line};
use crate::WallId;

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

    /// The part of a leg that can be walked, and the wall that stops it there.
    pub fn walked(mut self, walls: &[Barrier]) -> (Self, Option<WallId>) {
        let mut stopped_by = None;
        // A leg that closes on one wall at a shallow angle may be on it where another stops it. It
        // must not end there, or the next move would start on that wall and pass through.
        for _ in 0..walls.len() {
            let Some((wall, touch)) = self.stop_of_move(walls) else { break };
            self = Self::new(self.start, self.short_of(wall, touch), self.heights);
            stopped_by = Some(wall.id);
        }
        (self, stopped_by)
    }

    /// Whether it touches a wall anywhere.
    pub fn touches(&self, wall: &Barrier) -> bool {
        self.contact(wall).is_some()
    }

    /// Its first point within [`GAP`] of a wall that it touches at the distance `touch`.
    fn short_of(&self, wall: &Barrier, touch: f64) -> DVec2 {
        let gap = GAP.max(4.0 * wall.slack);
        if wall.is_within(gap + wall.slack, self.start) {
            return self.start;
        }
        // All that is so near is a capsule, which the line enters at a round end or at a side.
        let ends = wall.ends.map(|end| self.local(end));
        let at_ends = ends.into_iter().filter(|end| end.y.abs() <= gap);
        let at_ends = at_ends.map(|end| end.x - (gap * gap - end.y * end.y).sqrt());
        let [from, to] = [self.start, self.end].map(|point| wall.signed_distance(point));
        let at_side = self.length * ((from - gap.copysign(from)) / (from - to));
        let is_beside = wall.is_within(gap + wall.slack, self.point_at(at_side));
        let entries = at_ends.chain(is_beside.then_some(at_side)).filter(|&entry| entry >= 0.0);
        self.point_at(entries.fold(touch, f64::min))
    }
}
