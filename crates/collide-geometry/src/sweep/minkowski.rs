//! An obstacle as a mover of one size sees it (rules 2 and 3).

use super::{Axis, F64x2, Face, one_in_two_to_the};
use crate::{DVec2, Rect};

const SKIN_BY_SIZE: f64 = one_in_two_to_the(30);
const SKIN_BY_COORDINATE: f64 = one_in_two_to_the(50);

/// The positions at which a mover overlaps an obstacle: those between `lo` and `hi`.
#[derive(Clone, Copy, Debug)]
pub struct MinkowskiBox {
    /// Where the mover rests against the low faces.
    pub lo: DVec2,
    /// Where the mover rests against the high faces.
    pub hi: DVec2,
    /// How deep the mover may be and still count as outside. Within the skin lies the core.
    pub skin: DVec2,
}

/// The mover's coordinates when it rests against the low faces of an obstacle at `corner`.
#[inline]
pub(super) fn resting_before(corner: F64x2, mover_size: F64x2) -> F64x2 {
    let position = corner - mover_size;
    // The subtraction can round up, which would leave the mover one ulp inside.
    let is_inside = corner.cmplt(position + mover_size);
    if !is_inside.any() {
        return position;
    }
    is_inside.select(DVec2::from(position).map(f64::next_down).into(), position)
}

impl MinkowskiBox {
    /// The Minkowski box of `obstacle` for a mover of `size`.
    #[inline]
    pub fn new(obstacle: &Rect, size: DVec2) -> Self {
        let lo = DVec2::from(resting_before(obstacle.pos().into(), size.into()));
        let hi = obstacle.end();
        let skin = SKIN_BY_SIZE * size + SKIN_BY_COORDINATE * (-lo).max(hi);
        Self { lo, hi, skin: skin.min(size / 4.0) }
    }

    /// The same Minkowski box with `depth` more skin.
    #[inline]
    pub fn thickened(self, depth: DVec2) -> Self {
        Self { skin: self.skin + depth, ..self }
    }

    /// The mover's coordinate when it rests against `face`.
    #[inline]
    pub fn at(&self, face: Face) -> f64 {
        [self.lo, self.hi][usize::from(face.high)][face.axis]
    }

    /// How far `position` is behind `face`. It is negative in front of it.
    #[inline]
    pub fn depth(&self, face: Face, position: DVec2) -> f64 {
        (self.at(face) - position[face.axis]) * face.sign()
    }

    /// Whether `coordinate` is within the core on `axis`.
    #[inline]
    pub fn core_spans(&self, axis: Axis, coordinate: f64) -> bool {
        (self.lo[axis] + self.skin[axis] < coordinate)
            & (coordinate < self.hi[axis] - self.skin[axis])
    }

    /// Whether `position` is within the core.
    #[inline]
    pub fn core_holds(&self, position: DVec2) -> bool {
        self.core_spans(Axis::X, position.x) & self.core_spans(Axis::Y, position.y)
    }

    /// The nearest face from inside (rule 12).
    pub fn way_out(&self, position: DVec2) -> Face {
        let nearer = |best: Face, face: Face| {
            if self.depth(face, position) < self.depth(best, position) { face } else { best }
        };
        Face::ALL.into_iter().fold(Face::ALL[0], nearer)
    }

    /// The fraction from 0 to 1 of a path at which it enters the core, if it does.
    pub fn core_entry(&self, start: DVec2, motion: DVec2) -> Option<f64> {
        let core = Self { lo: self.lo + self.skin, hi: self.hi - self.skin, skin: DVec2::ZERO };
        let (enter, leave) = core.fractions_inside(start, motion)?;
        ((0.0..=1.0).contains(&enter) && enter < leave).then_some(enter)
    }

    /// The fractions of `motion` at which its whole line has entered on both axes, and has left on
    /// either. `None` if it runs beside the Minkowski box.
    pub fn fractions_inside(&self, start: DVec2, motion: DVec2) -> Option<(f64, f64)> {
        let (mut enter, mut leave) = (f64::NEG_INFINITY, f64::INFINITY);
        for axis in Axis::BOTH {
            let (lo, hi) = (self.lo[axis] - start[axis], self.hi[axis] - start[axis]);
            if motion[axis] != 0.0 {
                let (a, b) = (lo / motion[axis], hi / motion[axis]);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if lo >= 0.0 || hi <= 0.0 {
                return None;
            }
        }
        Some((enter, leave))
    }
}
