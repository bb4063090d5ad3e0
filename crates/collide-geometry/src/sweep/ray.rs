//! How a line segment meets one box.

use super::{Axis, F64x2, Face, MinkowskiBox, one_in_two_to_the};
use crate::{DVec2, Rect};

/// Boxes are flush when the gap is within this much of a side, plus that much of a coordinate.
const ROUNDING_BY_SIZE: f64 = one_in_two_to_the(32);
const ROUNDING_BY_COORDINATE: f64 = one_in_two_to_the(49);
/// This share of every coordinate involved is far beyond either kind of rounding.
const WELL_CLEAR: f64 = one_in_two_to_the(28);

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

    /// What [`crossing`](Self::crossing) gives, if the ray goes in through a face and well clear of
    /// its ends. That is the usual hit, and takes one slab test on both axes at once.
    #[inline]
    pub fn clean_entry(&self, rect: &Rect) -> Option<Crossing> {
        let (start, lo) = (F64x2::from(self.start), F64x2::from(rect.pos()));
        let (motion, hi) = (F64x2::from(self.end) - start, lo + rect.size());
        let faces = motion.cmplt(0.0).select(hi, lo);
        let reached = (faces - start) / motion;
        let (fraction, is_entered) = (reached.max_element(), reached.yx().cmplt(reached));
        let point = start + motion * fraction;

        let coordinate = start.abs().max(lo.abs()).max(hi.abs());
        let margin = (coordinate + coordinate.yx()) * WELL_CLEAR;
        let is_within_face = (lo + margin).cmplt(point) & point.cmplt(hi - margin);
        // The ray must also be clear of the face where it passes the face's end.
        let came_from_afar = margin.cmplt((reached - reached.yx()) * motion.abs());
        let is_clean = is_entered & came_from_afar & is_within_face.yx();
        (is_clean.any() & (0.0 < fraction) & (fraction < 1.0)).then(|| {
            let axis = if is_entered.to_array()[0] { Axis::X } else { Axis::Y };
            let (point, face) =
                (is_entered.select(faces, point), Face::facing(motion.into(), axis));
            Crossing {
                fraction,
                point: point.into(),
                face,
                overlaps: false,
                passage: Passage::Face,
            }
        })
    }

    /// Where the ray enters or grazes `rect`. It does neither at a face that it leaves or ends on.
    pub fn crossing(&self, rect: &Rect) -> Option<Crossing> {
        let slabs = slabs_of(rect);
        if slabs.core_holds(self.start) {
            let face = slabs.way_out(self.start);
            let (point, passage) = (self.start, Passage::Face);
            return Some(Crossing { fraction: 0.0, point, face, overlaps: true, passage });
        }
        let major = self.major_axis();
        if self.motion()[major] == 0.0 || !self.passes(&slabs, major) {
            return None;
        }

        let (right, left) = self.extent_across(&slabs);
        let rounding = self.rounding(rect);
        if right < 0.0 && left > 0.0 {
            return self.passes(&slabs, major.other()).then(|| self.entry(&slabs, rounding));
        }
        // A line that the ray runs along is on neither side, and closes no seam.
        (left > 0.0 || right < 0.0).then(|| self.graze(&slabs, rounding, left > 0.0))?
    }

    /// The stretch on which the ray has `rect` on one side only, but for rounding: that of a graze,
    /// or of a crossing that cuts off no more than a sliver.
    pub fn flank(&self, rect: &Rect, crossing: &Crossing) -> Option<Graze> {
        if let Passage::Graze(graze) = crossing.passage {
            return Some(graze);
        }
        let (slabs, rounding) = (slabs_of(rect), self.rounding(rect));
        let (right, left) = self.extent_across(&slabs);
        let sliver = (rounding * self.motion().perp().abs()).element_sum();
        if crossing.overlaps || (left > sliver) == (-right > sliver) {
            return None;
        }
        self.stretch_near(&slabs, rounding, left > sliver)
    }

    /// A crossing at a [corner](Passage::Corner), as one through the corner's other face.
    pub fn by_other_face(&self, rect: &Rect, crossing: &Crossing) -> Crossing {
        let (slabs, face) =
            (slabs_of(rect), Face::facing(self.motion(), crossing.face.axis.other()));
        if slabs.depth(face, crossing.point) <= self.rounding(rect)[face.axis] {
            return Crossing { face, ..*crossing };
        }
        self.crossing_on(&slabs, face.axis, crossing.passage)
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
    fn passes(&self, slabs: &MinkowskiBox, axis: Axis) -> bool {
        let (start, end) = (self.start[axis], self.end[axis]);
        let (lo, hi) = (slabs.lo[axis], slabs.hi[axis]);
        (start.max(end) > lo && start.min(end) < hi) || (start == lo && lo == hi && end != start)
    }

    /// The least and the most that a corner lies to the left of the ray's line, times its length.
    fn extent_across(&self, slabs: &MinkowskiBox) -> (f64, f64) {
        let across = self.motion().perp();
        let (low, high) = ((slabs.lo - self.start) * across, (slabs.hi - self.start) * across);
        (low.min(high).element_sum(), low.max(high).element_sum())
    }

    fn rounding(&self, rect: &Rect) -> DVec2 {
        let (shorter, longer) = (rect.w.min(rect.h), rect.w.max(rect.h));
        let coordinate = rect.pos().abs().max(rect.end().abs()).max(self.start.abs());
        ROUNDING_BY_COORDINATE * coordinate
            + ROUNDING_BY_SIZE * if shorter > 0.0 { shorter } else { longer }
    }

    /// The fraction at which the ray's line reaches the face on `axis` that it heads at.
    fn reaches(&self, slabs: &MinkowskiBox, axis: Axis) -> f64 {
        let motion = self.motion();
        if motion[axis] == 0.0 {
            return f64::NEG_INFINITY;
        }
        (slabs.at(Face::facing(motion, axis)) - self.start[axis]) / motion[axis]
    }

    fn entry(&self, slabs: &MinkowskiBox, rounding: DVec2) -> Crossing {
        let (major, minor) = (self.major_axis(), self.major_axis().other());
        // As for boxes, an exact corner goes to the axis with the smaller motion.
        let is_major = self.reaches(slabs, major) > self.reaches(slabs, minor);
        let axis = if is_major { major } else { minor };
        let mut crossing = self.crossing_on(slabs, axis, Passage::Face);

        let side = Face::facing(self.motion(), axis.other());
        let has_two_faces = self.motion()[side.axis] != 0.0 && slabs.lo.cmplt(slabs.hi).all();
        let enters_at_corner = slabs.depth(side, crossing.point) <= rounding[side.axis];
        // A ray that is nearly parallel to the face can pass the corner as closely, and enter later.
        let at_side = self.reaches(slabs, side.axis);
        let gap = (crossing.fraction - at_side) * self.motion()[axis].abs();
        let passes_corner = at_side >= 0.0 && gap <= rounding[axis];
        if has_two_faces && (enters_at_corner || passes_corner) {
            crossing.passage = Passage::Corner;
        }
        crossing
    }

    fn stretch_near(&self, slabs: &MinkowskiBox, rounding: DVec2, on_left: bool) -> Option<Graze> {
        let widened = MinkowskiBox { lo: slabs.lo - rounding, hi: slabs.hi + rounding, ..*slabs };
        let (from, to) = widened.fractions_inside(self.start, self.motion())?;
        (from.max(0.0) <= to.min(1.0)).then_some(Graze { on_left, from, to })
    }

    fn graze(&self, slabs: &MinkowskiBox, rounding: DVec2, on_left: bool) -> Option<Crossing> {
        let graze @ Graze { from, to, .. } = self.stretch_near(slabs, rounding, on_left)?;
        let major = self.major_axis();
        let axis = if from <= self.reaches(slabs, major) { major } else { major.other() };
        let mut crossing = self.crossing_on(slabs, axis, Passage::Graze(graze));
        crossing.fraction = crossing.fraction.min(to);
        Some(crossing)
    }

    fn crossing_on(&self, slabs: &MinkowskiBox, axis: Axis, passage: Passage) -> Crossing {
        let (face, reached) = (Face::facing(self.motion(), axis), self.reaches(slabs, axis));
        if reached < 0.0 {
            return Crossing { fraction: 0.0, point: self.start, face, overlaps: true, passage };
        }
        let fraction = reached.abs().min(1.0);
        let along = self.start + fraction * self.motion();
        let point = axis.replace(along.max(slabs.lo).min(slabs.hi), slabs.at(face));
        Crossing { fraction, point, face, overlaps: false, passage }
    }
}

/// A box as a point sees it.
fn slabs_of(rect: &Rect) -> MinkowskiBox {
    MinkowskiBox { lo: rect.pos(), hi: rect.end(), skin: DVec2::ZERO }
}
