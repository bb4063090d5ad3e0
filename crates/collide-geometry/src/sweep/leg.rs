//! How a straight leg of a move meets one obstacle (rules 4, 5, 6 and 12).

use super::{Axis, Face, Mask2, MinkowskiBox, PackedLeg};
use crate::{DVec2, Rect};

/// A box on a straight line.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// The box's position at the start.
    pub start: DVec2,
    /// The position that it heads for.
    pub target: DVec2,
    /// The box's size.
    pub size: DVec2,
}

/// What part of an obstacle was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// One face.
    Face,
    /// A corner, within the skin.
    Corner,
    /// The leg starts inside.
    Overlap,
}

/// Where a leg first meets an obstacle.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The fraction of the leg.
    pub fraction: f64,
    /// Decides which contact comes first. At a corner it is when the core is reached, so that a
    /// neighbour's face at the same place comes earlier. Elsewhere it is `fraction`.
    pub order: f64,
    /// Where the mover stops on the face's axis.
    pub coordinate: f64,
    /// The face that stops the mover, or from inside the nearest one.
    pub face: Face,
    /// What was met.
    pub touch: Touch,
}

impl Leg {
    /// The way from the start to the target.
    #[inline]
    pub fn motion(&self) -> DVec2 {
        self.target - self.start
    }

    /// The same leg, with both axes in one register.
    #[inline]
    pub fn packed(&self) -> PackedLeg {
        PackedLeg { start: self.start.into(), target: self.target.into(), size: self.size.into() }
    }

    /// The largest magnitude of a coordinate of either end.
    #[inline]
    pub fn largest_coordinate(&self) -> f64 {
        self.start.abs().max(self.target.abs()).max_element()
    }

    /// Whether the leg's bounds overlap `obstacle`. There is no contact unless they do.
    #[inline]
    pub fn may_meet(&self, obstacle: &Rect) -> bool {
        self.packed().may_meet(obstacle)
    }

    /// The first contact with an obstacle that the leg [may meet](Self::may_meet).
    #[inline(always)]
    pub fn contact(&self, minkowski: &MinkowskiBox) -> Option<Contact> {
        if minkowski.core_holds(self.start) {
            return Some(self.contact_from_inside(minkowski));
        }
        let y = self.crossing(minkowski, Axis::Y);
        if y.is_some_and(|y| self.is_within_face(minkowski, &y)) {
            return y;
        }
        let x = self.crossing(minkowski, Axis::X);
        if x.is_some_and(|x| self.is_within_face(minkowski, &x)) {
            return x;
        }
        // Rule 6.
        let motion = self.motion().abs();
        let slower_first = if motion.x < motion.y { [x, y] } else { [y, x] };
        self.corners(minkowski, slower_first)?.next()
    }

    /// As [`contact`](Self::contact), for an obstacle that has only the one `face`.
    pub fn contact_on(&self, minkowski: &MinkowskiBox, face: Face) -> Option<Contact> {
        let crossing =
            self.crossing(minkowski, face.axis).filter(|crossing| crossing.face == face)?;
        if self.is_within_face(minkowski, &crossing) {
            return Some(crossing);
        }
        let crossings = [Some(crossing), self.crossing(minkowski, face.axis.other())];
        self.corners(minkowski, crossings)?.find(|corner| corner.face == face)
    }

    /// The contact with a face that the leg heads at, and against which the mover rests `at` that.
    #[inline]
    pub fn contact_with(&self, face: Face, at: f64) -> Contact {
        let (here, motion) = (self.start[face.axis], self.motion()[face.axis]);
        // A mover that is already within the skin stays there: it never steps backwards.
        let coordinate = if (at - here) * face.sign() > 0.0 { here } else { at };
        let fraction = ((coordinate - here) / motion).abs();
        let fraction = if fraction < 1.0 { fraction } else { 1.0 };
        Contact { fraction, order: fraction, coordinate, face, touch: Touch::Face }
    }

    /// The mover's position at a contact. Sideways it is kept to the leg's range (rule 5).
    #[inline]
    pub fn point(&self, contact: &Contact) -> DVec2 {
        self.packed()
            .touch(contact.fraction, contact.face.axis.only(), contact.coordinate.into())
            .into()
    }

    /// Where on `obstacle` the mover touches its `face` from `position`.
    #[inline]
    pub fn contact_point(&self, position: DVec2, obstacle: &Rect, face: Face) -> DVec2 {
        let high = Mask2::from_bits(3 * u32::from(face.high));
        self.packed().contact_point(position.into(), obstacle, face.axis.only(), high).into()
    }

    #[cold]
    fn contact_from_inside(&self, minkowski: &MinkowskiBox) -> Contact {
        let face = minkowski.way_out(self.start);
        let coordinate = self.start[face.axis];
        Contact { fraction: 0.0, order: 0.0, coordinate, face, touch: Touch::Overlap }
    }

    /// Where the leg crosses the line of the face on `axis` that it heads at.
    #[inline]
    fn crossing(&self, minkowski: &MinkowskiBox, axis: Axis) -> Option<Contact> {
        let (here, motion) = (self.start[axis], self.motion()[axis]);
        let (lo, hi, skin) = (minkowski.lo[axis], minkowski.hi[axis], minkowski.skin[axis]);
        let is_ahead =
            ((motion > 0.0) & (here <= lo + skin)) | ((motion < 0.0) & (here >= hi - skin));
        let face = Face::facing(self.motion(), axis);
        is_ahead.then(|| self.contact_with(face, minkowski.at(face)))
    }

    #[inline]
    fn is_within_face(&self, minkowski: &MinkowskiBox, crossing: &Contact) -> bool {
        let side = crossing.face.axis.other();
        minkowski.core_spans(side, self.start[side] + crossing.fraction * self.motion()[side])
    }

    /// If the leg gets in through a corner, those of the crossings that are at that corner.
    fn corners(
        &self,
        minkowski: &MinkowskiBox,
        crossings: [Option<Contact>; 2],
    ) -> Option<impl Iterator<Item = Contact>> {
        let (motion, skin) = (self.motion(), minkowski.skin);
        let crossings = crossings.into_iter().flatten();
        let fraction = crossings.clone().map(|crossing| crossing.fraction).reduce(f64::max)?;
        let order = minkowski.core_entry(self.start, motion)?;
        let at_corner = crossings.filter(move |crossing| {
            let axis = crossing.face.axis;
            (fraction - crossing.fraction) * motion[axis].abs() <= skin[axis]
        });
        Some(at_corner.map(move |face| Contact { fraction, order, touch: Touch::Corner, ..face }))
    }
}
