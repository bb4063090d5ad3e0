//! The four directions that a one-way can face.

use collide_geometry::sweep::{Axis, Face};

use crate::{DVec2, Error};

/// A direction along an axis. It converts from its unit vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards smaller x.
    NegX,
    /// Towards larger x.
    PosX,
    /// Towards smaller y.
    NegY,
    /// Towards larger y.
    PosY,
}

impl Direction {
    /// Its unit vector.
    pub fn normal(self) -> DVec2 {
        self.face().normal()
    }

    /// The face of a box that points this way.
    pub(crate) fn face(self) -> Face {
        let axis = if matches!(self, Self::NegX | Self::PosX) { Axis::X } else { Axis::Y };
        Face { axis, high: matches!(self, Self::PosX | Self::PosY) }
    }
}

impl TryFrom<DVec2> for Direction {
    type Error = Error;

    fn try_from(normal: DVec2) -> Result<Self, Error> {
        let all = [Self::NegX, Self::PosX, Self::NegY, Self::PosY];
        all.into_iter().find(|way| way.normal() == normal).ok_or(Error::NotAnAxis(normal))
    }
}
