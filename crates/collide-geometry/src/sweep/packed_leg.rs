//! A leg that meets faces squarely, with both axes worked out at once.
//!
//! It knows nothing of skins or corners. Away from those it agrees with [`Leg`](super::Leg) bit for
//! bit, and it is for the caller to see that it is away from them.

use super::minkowski::resting_before;
use super::{F64x2, Mask2};
use crate::Rect;

/// A [`Leg`](super::Leg) with each vector in one SIMD register.
#[derive(Clone, Copy, Debug)]
pub struct PackedLeg {
    /// The box's position at the start.
    pub start: F64x2,
    /// The position that it heads for.
    pub target: F64x2,
    /// The box's size.
    pub size: F64x2,
}

/// Where a leg ends at a face.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    /// Yes on the face's axis.
    pub axis: Mask2,
    /// The fraction of the leg.
    pub fraction: f64,
    /// The box's position.
    pub touch: F64x2,
}

impl PackedLeg {
    /// The way from the start to the target.
    #[inline]
    pub fn motion(&self) -> F64x2 {
        self.target - self.start
    }

    /// The least of its positions on each axis, and the most.
    #[inline]
    pub fn range(&self) -> (F64x2, F64x2) {
        (self.start.min(self.target), self.start.max(self.target))
    }

    /// Whether its bounds overlap `obstacle`. There is no contact unless they do.
    #[inline]
    pub fn may_meet(&self, obstacle: &Rect) -> bool {
        let ((least, most), (low, high)) = (self.range(), corners(obstacle));
        (least.cmplt(high) & low.cmplt(most + self.size)).all()
    }

    /// The box's position at a contact that is at `coordinate` on `axis`. Sideways it is kept to the
    /// leg's range (rule 5).
    #[inline]
    pub fn touch(&self, fraction: f64, axis: Mask2, coordinate: F64x2) -> F64x2 {
        let (least, most) = self.range();
        let along = (self.start + self.motion() * fraction).max(least).min(most);
        // CPUs disagree on which of 0 and -0 is the smaller, and adding 0 makes both 0.
        axis.select(coordinate, along) + 0.0
    }

    /// The faces of `obstacle` that it heads at, on both axes.
    #[inline]
    pub fn faces_of(&self, obstacle: &Rect) -> F64x2 {
        let (low, high) = corners(obstacle);
        self.motion().cmplt(0.0).select(high, low)
    }

    /// Its end at the face of `obstacle` on `axis`.
    #[inline]
    pub fn stop(&self, obstacle: &Rect, axis: Mask2) -> Stop {
        let (at, on_axis) = (self.rest(obstacle), |pair: F64x2| axis.select(pair, pair.yx()));
        let fraction = (on_axis(at - self.start) / on_axis(self.motion())).abs().min(1.0).x();
        Stop { axis, fraction, touch: self.touch(fraction, axis, at) }
    }

    /// Whether a box that starts against `obstacle` has no room at all to move towards it.
    #[inline]
    pub fn is_held_by(&self, obstacle: &Rect) -> bool {
        let (low, high) = corners(obstacle);
        ((low - self.size).cmple(self.start) & self.start.cmple(high)).all()
            & self.may_meet(obstacle)
    }

    /// Its end at a face on `axis` that it [is held by](Self::is_held_by).
    #[inline]
    pub fn stop_at_once(&self, axis: Mask2) -> Stop {
        Stop { axis, fraction: 0.0, touch: self.start + 0.0 }
    }

    /// The middle of the stretch that the box, at `position`, shares with a face of `obstacle`.
    /// That face is on `axis`, and is the high one if `high` holds there.
    #[inline]
    pub fn contact_point(
        &self,
        position: F64x2,
        obstacle: &Rect,
        axis: Mask2,
        high: Mask2,
    ) -> F64x2 {
        let (least, most) = corners(obstacle);
        let middle = (position.max(least) + (position + self.size).min(most)) * 0.5;
        axis.select(high.select(most, least), middle.max(least).min(most)) + 0.0
    }

    /// Where the box rests against the faces that it heads at. It never steps backwards (rule 2).
    #[inline]
    fn rest(&self, obstacle: &Rect) -> F64x2 {
        let (start, (low, high)) = (self.start, corners(obstacle));
        let low = resting_before(low, self.size);
        self.motion().cmplt(0.0).select(start.min(high), start.max(low))
    }
}

/// The slab test of one leg against many boxes, which finds each time of impact with no division.
#[derive(Clone, Copy, Debug)]
pub struct SlabTest {
    inverse_motion: F64x2,
    /// The box at the start, with a margin on the sides that trail.
    start: (F64x2, F64x2),
    /// The bounds of the whole way.
    bounds: (F64x2, F64x2),
}

impl SlabTest {
    /// An obstacle that the box misses by less than `margin` counts as reached.
    #[inline]
    pub fn new(leg: &PackedLeg, margin: F64x2) -> Self {
        let (PackedLeg { start, size, .. }, (least, most)) = (*leg, leg.range());
        let (backwards, none) = (leg.motion().cmplt(0.0), F64x2::from(0.0));
        let (low, high) = (backwards.select(none, margin), backwards.select(margin, none));
        let start = (start - low, start + size + high);
        Self { inverse_motion: leg.motion().recip(), start, bounds: (least, most + size) }
    }

    /// About the fraction at which the box reaches `obstacle`, on both axes alike, and the axis of
    /// the face there. It is below 0 if the box starts inside, and infinite if it never gets there.
    #[inline]
    pub fn arrival(&self, obstacle: &Rect) -> (F64x2, Mask2) {
        let (low, high) = corners(obstacle);
        let (a, b) = (
            (low - self.start.1) * self.inverse_motion,
            (high - self.start.0) * self.inverse_motion,
        );
        let (enters, leaves) = (a.min(b), a.max(b));
        let fraction = enters.max(enters.yx());
        let meets = self.bounds.0.cmplt(high) & low.cmplt(self.bounds.1) & fraction.cmple(leaves);
        ((meets & meets.yx()).select(fraction, f64::INFINITY.into()), enters.yx().cmplt(enters))
    }
}

#[inline]
fn corners(rect: &Rect) -> (F64x2, F64x2) {
    let low = F64x2::from(rect.pos());
    (low, low + rect.size())
}
