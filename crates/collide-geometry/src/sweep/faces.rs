//! Sets of faces, which need no branch to make or to compare.

use std::ops::{BitAnd, BitOr};

use super::{Axis, F64x2, Face, Mask2};

/// A set of faces. Its bits are for low x, low y, high x and high y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces(u8);

impl Faces {
    /// No face.
    pub const NONE: Self = Self(0);
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// A face on each of `axes`: the high one where `high` holds, and otherwise the low one.
    #[inline]
    pub fn on(axes: Mask2, high: Mask2) -> Self {
        Self((axes.to_bits() + 3 * (axes & high).to_bits()) as u8)
    }

    /// Those that `motion` heads at.
    #[inline]
    pub fn facing(motion: F64x2) -> Self {
        Self((F64x2::from(0.0).cmplt(motion).to_bits() + 4 * motion.cmplt(0.0).to_bits()) as u8)
    }

    /// Whether it holds a face.
    #[inline]
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    /// Whether it holds `face`.
    #[inline]
    pub fn holds(self, face: Face) -> bool {
        (self & face.into()).any()
    }

    /// The one face that it holds.
    #[inline]
    pub fn single(self) -> Face {
        let axis = if self.on_axis(Axis::X).any() { Axis::X } else { Axis::Y };
        Face { axis, high: self.0 > 0b11 }
    }

    /// Whether it holds more than one.
    #[inline]
    pub fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The axes of its faces.
    #[inline]
    pub fn axes(self) -> Mask2 {
        Mask2::from_bits(u32::from(self.0 | self.0 >> 2))
    }

    /// The faces on the other side.
    #[inline]
    pub fn opposite(self) -> Self {
        Self((self.0 << 2 | self.0 >> 2) & 0b1111)
    }

    /// Those of its faces that are on `axis`.
    #[inline]
    pub fn on_axis(self, axis: Axis) -> Self {
        Self(self.0 & 0b1010 >> axis as u8)
    }
}

impl From<Face> for Faces {
    #[inline]
    fn from(face: Face) -> Self {
        Self((2 - face.axis as u8) * (1 + 3 * u8::from(face.high)))
    }
}

impl BitAnd for Faces {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Faces {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
