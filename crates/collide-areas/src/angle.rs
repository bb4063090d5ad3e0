//! Directions in degrees, and the angle of a cone.

use collide_geometry::{DVec2, unit_vector};

/// The directions within half an angle of an axis.
#[derive(Clone, Copy, Debug)]
pub struct Wedge {
    pub(crate) axis: DVec2,
    /// The cosine and sine of half the angle.
    pub(crate) half: DVec2,
}

impl Wedge {
    /// A wedge that opens by `angle_degrees`, from 0 to 360.
    pub fn new(direction_degrees: f64, angle_degrees: f64) -> Self {
        Self { axis: unit_vector(direction_degrees), half: unit_vector(angle_degrees / 2.0) }
    }

    /// Whether the point at `offset` from the apex is inside, or within `slack` of a side.
    #[inline]
    pub fn contains(&self, offset: DVec2, slack: f64) -> bool {
        if self.folded(offset).dot(self.half) >= 0.0 {
            self.depth(offset) >= -slack
        } else {
            let is_reflex = self.half.x < 0.0;
            is_reflex || offset.length_squared() <= slack * slack
        }
    }

    /// How far a point is from the line of the nearer side. It is negative outside.
    #[inline]
    pub(crate) fn depth(&self, offset: DVec2) -> f64 {
        self.folded(offset).perp_dot(self.half)
    }

    /// Folded across the axis, one side stands for both.
    #[inline]
    fn folded(&self, offset: DVec2) -> DVec2 {
        let DVec2 { x, y } = seen(self.axis, offset);
        DVec2::new(x, y.abs())
    }
}

/// A vector in the frame that looks along the unit vector `facing`: ahead, and aside.
#[inline]
pub(crate) fn seen(facing: DVec2, vector: DVec2) -> DVec2 {
    DVec2::new(facing.dot(vector), facing.perp_dot(vector))
}
