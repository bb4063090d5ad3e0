//! How a line segment meets one box.

use super::{Axis, Face, MinkowskiBox, one_in_two_to_the};
use crate::{DVec2, Rect};

/// Boxes are flush when the gap is within this much of a side, plus that much of a coordinate.
const ROUNDING_BY_SIZE: f64 = one_in_two_to_the(32);
const ROUNDING_BY_COORDINATE: f64 = one_in_two_to_the(49);

/// A line segment with a direction.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// Where it starts.
    pub start: DVec2,
    /// Where it ends.
    pub end: DVec2,
}

/// Where a ray first touches a box.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// The fraction of the ray.
    pub fraction: f64,
    /// The place, exactly on `face` unless the ray starts inside.
    pub point: DVec2,
    /// The face that is entered, or from inside the nearest one.
    pub face: Face,
    /// The ray starts inside, or part of the way along a face that it grazes.
    pub overlaps: bool,
    /// How the ray goes on.
    pub passage: Passage,
}

/// How a ray goes on from a [`Crossing`].
#[derive(Clone, Copy, Debug)]
pub enum Passage {
    /// Into the box, through one face.
    Face,
    /// Into the box through a corner, so that either face could be the one.
    Corner,
    /// Along a face or past a corner, within rounding.
    Graze(Graze),
}

/// A stretch on which a ray is within rounding of a box, and never inside it.
#[derive(Clone, Copy, Debug)]
pub struct Graze {
    /// Which side of the ray the box is on.
    pub on_left: bool,
    /// The fraction at which the stretch begins.
    pub from: f64,
    /// The fraction at which it ends.
    pub to: f64,
}

impl Ray {
    /// The way from the start to the end.
    #[inline]
    pub fn motion(&self) -> DVec2 {
        self.end - self.start
    }

    /// Where the ray enters or grazes `rect`. It does neither at a face that it leaves or ends on.
    pub fn crossing(&self, rect: &Rect) -> Option<Crossing> {
        let zone = MinkowskiBox { lo: rect.pos(), hi: rect.end(), skin: DVec2::ZERO };
        if zone.core_holds(self.start) {
            let face = zone.way_out(self.start);
            let (point, passage) = (self.start, Passage::Face);
            return Some(Crossing { fraction: 0.0, point, face, overlaps: true, passage });
        }
        let major = self.major_axis();
        if self.motion()[major] == 0.0 || !self.passes(&zone, major) {
            return None;
        }

        let (right, left) = self.extent_across(&zone);
        let rounding = self.rounding(rect);
        if right < 0.0 && left > 0.0 {
            return self.passes(&zone, major.other()).then(|| self.entry(&zone, rounding));
        }
        // A line that the ray runs along is on neither side, and closes no seam.
        (left > 0.0 || right < 0.0).then(|| self.graze(&zone, rounding, left > 0.0))?
    }

    /// Which side of the ray the face on `axis` is on, when the ray enters at a corner.
    pub fn has_face_on_left(&self, axis: Axis) -> bool {
        let motion = self.motion();
        ((motion.x > 0.0) == (motion.y > 0.0)) == (axis == Axis::X)
    }

    /// The axis on which the ray moves further, and x if they are equal.
    fn major_axis(&self) -> Axis {
        let motion = self.motion().abs();
        if motion.x < motion.y { Axis::Y } else { Axis::X }
    }

    /// Whether the ray has a part between the two faces on `axis`, or goes through both at once.
    fn passes(&self, zone: &MinkowskiBox, axis: Axis) -> bool {
        let (start, end) = (self.start[axis], self.end[axis]);
        let (lo, hi) = (zone.lo[axis], zone.hi[axis]);
        (start.max(end) > lo && start.min(end) < hi) || (start == lo && lo == hi && end != start)
    }

    /// The least and the most that a corner lies to the left of the ray's line, times its length.
    fn extent_across(&self, zone: &MinkowskiBox) -> (f64, f64) {
        let across = self.motion().perp();
        let (low, high) = ((zone.lo - self.start) * across, (zone.hi - self.start) * across);
        (low.min(high).element_sum(), low.max(high).element_sum())
    }

    fn rounding(&self, rect: &Rect) -> DVec2 {
        let (shorter, longer) = (rect.w.min(rect.h), rect.w.max(rect.h));
        let coordinate = rect.pos().abs().max(rect.end().abs()).max(self.start.abs());
        ROUNDING_BY_COORDINATE * coordinate
            + ROUNDING_BY_SIZE * if shorter > 0.0 { shorter } else { longer }
    }

    /// The fraction at which the ray's line reaches the face on `axis` that it heads at.
    fn reaches(&self, zone: &MinkowskiBox, axis: Axis) -> f64 {
        let motion = self.motion();
        if motion[axis] == 0.0 {
            return f64::NEG_INFINITY;
        }
        (zone.at(Face::facing(motion, axis)) - self.start[axis]) / motion[axis]
    }

    fn entry(&self, zone: &MinkowskiBox, rounding: DVec2) -> Crossing {
        let (major, minor) = (self.major_axis(), self.major_axis().other());
        // As for boxes, an exact corner goes to the axis with the smaller motion.
        let is_major = self.reaches(zone, major) > self.reaches(zone, minor);
        let axis = if is_major { major } else { minor };
        let mut crossing = self.crossing_on(zone, axis, Passage::Face);

        let side = Face::facing(self.motion(), axis.other());
        let has_two_faces = self.motion()[side.axis] != 0.0 && zone.lo.cmplt(zone.hi).all();
        if has_two_faces && zone.depth(side, crossing.point) <= rounding[side.axis] {
            crossing.passage = Passage::Corner;
        }
        crossing
    }

    fn graze(&self, zone: &MinkowskiBox, rounding: DVec2, on_left: bool) -> Option<Crossing> {
        let widened = MinkowskiBox { lo: zone.lo - rounding, hi: zone.hi + rounding, ..*zone };
        let (from, to) = widened.fractions_inside(self.start, self.motion())?;
        if from.max(0.0) > to.min(1.0) {
            return None;
        }
        let major = self.major_axis();
        let axis = if from <= self.reaches(zone, major) { major } else { major.other() };
        let passage = Passage::Graze(Graze { on_left, from, to });
        let mut crossing = self.crossing_on(zone, axis, passage);
        crossing.fraction = crossing.fraction.min(to);
        Some(crossing)
    }

    fn crossing_on(&self, zone: &MinkowskiBox, axis: Axis, passage: Passage) -> Crossing {
        let (face, reached) = (Face::facing(self.motion(), axis), self.reaches(zone, axis));
        if reached < 0.0 {
            return Crossing { fraction: 0.0, point: self.start, face, overlaps: true, passage };
        }
        let fraction = reached.abs().min(1.0);
        let along = self.start + fraction * self.motion();
        let point = axis.replace(along.max(zone.lo).min(zone.hi), zone.at(face));
        Crossing { fraction, point, face, overlaps: false, passage }
    }
}
