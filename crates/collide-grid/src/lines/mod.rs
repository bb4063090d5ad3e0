//! Straight lines among walls: where one touches a wall, and the three rules for what stops it.
//!
//! | Line | A wall's end | Along a wall | A wall at its last point |
//! |---|---|---|---|
//! | [`Line::stop_of_ray`], for sight and effects | stops it | passes | passes |
//! | [`Line::stop_of_shot`], for cover and spreading | passes | passes | by the sector |
//! | [`Line::stop_of_move`] | stops it | stops it | stops it |

mod barrier;
mod moves;
mod rays;
mod shots;

use collide_areas::ON_BOUNDARY;
use collide_geometry::{Bounds, DVec2};

pub(crate) use self::barrier::{Barrier, extent_of};
pub(crate) use self::shots::Endpoint;
use crate::WallId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub start: DVec2,
    pub end: DVec2,
    pub length: f64,
    direction: DVec2,
    /// At its start and at its end. Without them it meets walls of every elevation.
    heights: Option<(f64, f64)>,
}

/// Where a wall stops a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub wall: WallId,
    /// From the line's start.
    pub distance: f64,
}

/// Where a wall touches a line.
struct Contact<'a> {
    wall: &'a Barrier,
    /// The wall's ends, along the line and aside from it. One on the line is exactly 0 aside.
    ends: [DVec2; 2],
    /// The distances between which they touch. These differ only if the wall runs along the line.
    from: f64,
    to: f64,
    holds_start: bool,
    holds_end: bool,
}

impl Line {
    pub fn new(start: DVec2, end: DVec2, heights: Option<(f64, f64)>) -> Self {
        let (direction, length) = (end - start).normalize_and_length();
        Self { start, end, length, direction, heights }
    }

    /// A line that stays at one height, or has none.
    pub fn level(start: DVec2, end: DVec2, height: Option<f64>) -> Self {
        Self::new(start, end, height.map(|height| (height, height)))
    }

    pub fn point_at(&self, distance: f64) -> DVec2 {
        self.start + self.direction * distance
    }

    /// A point as its distances along the line and aside from it.
    fn local(&self, point: DVec2) -> DVec2 {
        self.local_vector(point - self.start)
    }

    fn local_vector(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.direction.dot(vector), self.direction.perp_dot(vector))
    }

    /// The fractions of its length between which it is from `bottom` to below `top`, if it ever is.
    pub fn fractions_between(&self, (bottom, top): (f64, f64)) -> Option<(f64, f64)> {
        let Some((first, last)) = self.heights else { return Some((0.0, 1.0)) };
        if first == last {
            return is_between(first, (bottom, top)).then_some((0.0, 1.0));
        }
        let [a, b] = [bottom, top].map(|height| (height - first) / (last - first));
        let (least, most) = (a.min(b).max(0.0), a.max(b).min(1.0));
        (least < most).then_some((least, most))
    }

    /// The fractions between which its endless line is inside a box, by the slab test.
    pub fn fractions_in_box(&self, bounds: Bounds) -> Option<(f64, f64)> {
        let (low, high, motion) =
            (bounds.min - self.start, bounds.max - self.start, self.end - self.start);
        let (mut enters, mut leaves) = (f64::NEG_INFINITY, f64::INFINITY);
        for axis in 0..2 {
            if motion[axis] != 0.0 {
                let (a, b) = (low[axis] / motion[axis], high[axis] / motion[axis]);
                (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
            } else if low[axis] >= 0.0 || high[axis] <= 0.0 {
                return None;
            }
        }
        (!bounds.is_empty()).then_some((enters, leaves))
    }

    /// The fractions between which its endless line is inside a circle.
    pub fn fractions_in_circle(&self, center: DVec2, radius: f64) -> Option<(f64, f64)> {
        let (center, length) = (self.local(center), self.length.max(f64::MIN_POSITIVE));
        (center.y.abs() < radius).then(|| {
            let half_chord = ((radius - center.y) * (radius + center.y)).sqrt();
            ((center.x - half_chord) / length, (center.x + half_chord) / length)
        })
    }

    /// Where it touches a wall, unless it passes over or under it there.
    fn contact<'a>(&self, wall: &'a Barrier) -> Option<Contact<'a>> {
        let snapped = |end: DVec2| if end.y.abs() <= wall.slack { end.with_y(0.0) } else { end };
        let mut ends @ [a, b] = wall.ends.map(|end| snapped(self.local(end)));
        if a.y.min(b.y) > 0.0 || a.y.max(b.y) < 0.0 {
            return None;
        }
        let (holds_start, holds_end) = (wall.holds(self.start), wall.holds(self.end));
        let runs_along = a.y == b.y || (holds_start && holds_end && self.length > 2.0 * wall.slack);
        let (from, to) = if runs_along {
            ends = ends.map(|end| end.with_y(0.0));
            (a.x.min(b.x), a.x.max(b.x))
        } else if holds_start || holds_end {
            let at = if holds_start { 0.0 } else { self.length };
            (at, at)
        } else {
            let at = if b.y == 0.0 { b.x } else { a.x + (b.x - a.x) * (a.y / (a.y - b.y)) };
            (at, at)
        };
        let is_within = holds_start || holds_end || (to > 0.0 && from < self.length);
        let [from, to] = [from, to].map(|distance| distance.max(0.0).min(self.length));
        (is_within && wall.stands_at(self.height_at(from))).then_some(Contact {
            wall,
            ends,
            from,
            to,
            holds_start,
            holds_end,
        })
    }

    fn height_at(&self, distance: f64) -> Option<f64> {
        let fraction = if distance > 0.0 { distance / self.length } else { 0.0 };
        self.heights.map(|(first, last)| first + (last - first) * fraction)
    }
}

/// Whether a height is at least `bottom` and below `top`. One within 1e-9 of either is at it.
fn is_between(height: f64, (bottom, top): (f64, f64)) -> bool {
    (bottom..top).contains(&(height + ON_BOUNDARY))
}
