//! Where a ray enters a Minkowski difference.

use super::convex::Lead;
use super::{Difference, Separation, length_and_direction, ring};
use crate::DVec2;

impl Difference {
    /// When the endless ray from `at` first gets deeper than `depth`, in units of `motion`.
    #[inline]
    pub fn entry(&self, at: DVec2, motion: DVec2, depth: f64) -> Option<f64> {
        let (start, offset) = (at - self.origin, self.offset() - depth);
        let Separation { distance, normal } = self.separation(at);
        if distance >= -depth && normal.dot(motion) >= 0.0 {
            // The piece is convex, so a ray that leaves its nearest point never comes back.
            None
        } else if offset <= 0.0 || !self.is_rounded() {
            self.entry_by_lead(at, motion, offset)
                .or_else(|| self.entry_of_polygon(start, motion, offset))
        } else if distance < -depth {
            Some(0.0)
        } else {
            self.entry_of_rounded(start, motion, offset)
        }
    }

    /// Whether the endless ray from `at` enters the core.
    #[inline]
    pub fn core_is_ahead(&self, at: DVec2, direction: DVec2) -> bool {
        // A rounded piece holds a whole circle behind its nearest point, which most such rays hit.
        let (Separation { distance, normal }, radius) = (self.separation(at), self.offset());
        let (across, core) =
            ((radius + distance) * normal.perp_dot(direction), radius - 2.0 * self.skin);
        let hits_circle = core.min(radius + distance) > 0.0
            && normal.dot(direction) < 0.0
            && across * across < core * core * direction.length_squared();
        hits_circle || self.entry(at, direction, self.skin).is_some()
    }

    /// The entry through the leading side, if that comes long before the ray could reach another.
    #[inline]
    fn entry_by_lead(&self, at: DVec2, motion: DVec2, offset: f64) -> Option<f64> {
        let Lead { side, next_gap } = self.lead(at);
        let side = &self.corners()[side];
        let (gap, speed) = (side.height_of(at - self.origin) - offset, -side.normal.dot(motion));
        let (way, room) = (gap.max(0.0) * motion.abs().element_sum(), offset - next_gap);
        (speed > 0.0 && 2.0 * way < speed * room).then(|| (gap / speed).max(0.0))
    }

    /// Clips the ray to the inside of each side, moved out by `offset`.
    fn entry_of_polygon(&self, start: DVec2, motion: DVec2, offset: f64) -> Option<f64> {
        let (mut enter, mut leave) = (0.0, f64::INFINITY);
        for side in self.sides() {
            let (gap, speed) = (side.height_of(start) - offset, -side.normal.dot(motion));
            if speed > 0.0 {
                enter = (gap / speed).max(enter);
            } else if gap >= 0.0 {
                return None;
            } else if speed < 0.0 {
                leave = (gap / speed).min(leave);
            }
        }
        (enter < leave && !self.sides().is_empty()).then_some(enter)
    }

    /// The first crossing of a side that is moved out by `radius`, or of a circle round a corner.
    fn entry_of_rounded(&self, start: DVec2, motion: DVec2, radius: f64) -> Option<f64> {
        let mut first = f64::INFINITY;
        for (side, next) in ring(self.corners()) {
            let (height, speed) = (side.height_of(start), -side.normal.dot(motion));
            if speed > 0.0 && height > 0.0 {
                let time = (height - radius).max(0.0) / speed;
                let along = |end: DVec2| side.normal.perp_dot(start - end + motion * time);
                if along(side.point) >= 0.0 && along(next.point) <= 0.0 {
                    first = first.min(time);
                }
            }
        }
        let (length, direction) = length_and_direction(motion);
        for corner in self.corners().iter().map(|vertex| vertex.point - start) {
            let (along, across) = (direction.dot(corner), direction.perp_dot(corner));
            if along > 0.0 && across.abs() < radius {
                let half_chord = ((radius - across) * (radius + across)).sqrt();
                first = first.min((along - half_chord).max(0.0) / length);
            }
        }
        (first < f64::INFINITY).then_some(first)
    }
}
