//! The two axes and the four faces, so that x and y share one code path.
//!
//! Which face a mover hits is hard to predict, so these look values up where they could branch.

use std::ops::{Index, IndexMut};

use super::Mask2;
use crate::{DVec2, Rect};

/// An axis. Ties go to y, so it sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    /// The second coordinate.
    Y = 0,
    /// The first coordinate.
    X = 1,
}

impl Axis {
    /// Both, in the order that breaks ties.
    pub const BOTH: [Self; 2] = [Self::Y, Self::X];

    /// The axis across this one.
    #[inline]
    pub fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }

    /// Yes on this axis, and no on the other.
    #[inline]
    pub fn only(self) -> Mask2 {
        Mask2::from_bits(2 >> self as u32)
    }

    /// `point`, with `coordinate` on this axis.
    #[inline]
    pub fn replace(self, point: DVec2, coordinate: f64) -> DVec2 {
        self.only().select(coordinate.into(), point.into()).into()
    }
}

impl Index<Axis> for DVec2 {
    type Output = f64;

    #[inline]
    fn index(&self, axis: Axis) -> &f64 {
        &self.as_ref()[1 - axis as usize]
    }
}

impl IndexMut<Axis> for DVec2 {
    #[inline]
    fn index_mut(&mut self, axis: Axis) -> &mut f64 {
        &mut self.as_mut()[1 - axis as usize]
    }
}

/// A face of a box, and so the direction that points out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The axis of the normal.
    pub axis: Axis,
    /// Whether the normal points to larger coordinates.
    pub high: bool,
}

impl Face {
    /// All four, in the order that breaks ties: y first, then the low face.
    pub const ALL: [Self; 4] = [
        Self { axis: Axis::Y, high: false },
        Self { axis: Axis::Y, high: true },
        Self { axis: Axis::X, high: false },
        Self { axis: Axis::X, high: true },
    ];

    /// The face on `axis` that `motion` heads at.
    #[inline]
    pub fn facing(motion: DVec2, axis: Axis) -> Self {
        Self { axis, high: motion[axis] < 0.0 }
    }

    /// The face on the other side.
    #[inline]
    pub fn opposite(self) -> Self {
        Self { high: !self.high, ..self }
    }

    /// 1 for a high face and -1 for a low one.
    #[inline]
    pub fn sign(self) -> f64 {
        [-1.0, 1.0][usize::from(self.high)]
    }

    /// The unit vector that points out of the face.
    #[inline]
    pub fn normal(self) -> DVec2 {
        const NORMALS: [[DVec2; 2]; 2] = [[DVec2::NEG_Y, DVec2::Y], [DVec2::NEG_X, DVec2::X]];
        NORMALS[self.axis as usize][usize::from(self.high)]
    }

    /// Whether `motion` has a part that goes into the face.
    #[inline]
    pub fn opposes(self, motion: DVec2) -> bool {
        motion[self.axis] * self.sign() < 0.0
    }

    /// This face of `rect`, as a box with no thickness.
    #[inline]
    pub fn of(self, rect: &Rect) -> Rect {
        let corner = if self.high { rect.end() } else { rect.pos() };
        let pos = self.axis.replace(rect.pos(), corner[self.axis]);
        Rect::from_pos_size(pos, self.axis.replace(rect.size(), 0.0))
    }
}
