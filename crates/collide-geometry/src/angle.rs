//! Directions in degrees.

use crate::DVec2;

/// The direction `degrees` from +x towards +y. It is exact along the axes.
pub fn unit_vector(degrees: f64) -> DVec2 {
    let degrees = degrees % 360.0;
    let quarters = (degrees / 90.0).round();
    let (sin, cos) = libm::sincos((degrees - 90.0 * quarters).to_radians());
    (0..(quarters as i32).rem_euclid(4)).fold(DVec2::new(cos, sin), |unit, _| unit.perp())
}
