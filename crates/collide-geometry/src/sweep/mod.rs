//! How one moving box, or one ray, meets one fixed box.
//!
//! Rule numbers refer to `docs/contact-rules.md`.

mod f64x2;
mod face;
mod faces;
mod leg;
mod minkowski;
mod packed_leg;
mod ray;

pub use f64x2::{F64x2, Mask2};
pub use face::{Axis, Face};
pub use faces::Faces;
pub use leg::{Contact, Leg, Touch};
pub use minkowski::MinkowskiBox;
pub use packed_leg::{PackedLeg, SlabTest, Stop};
pub use ray::{Crossing, Graze, Passage, Ray};

/// `2^-exponent`.
pub const fn one_in_two_to_the(exponent: u32) -> f64 {
    1.0 / (1_u64 << exponent) as f64
}
