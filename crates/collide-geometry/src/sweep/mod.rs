//! How one moving box, or one ray, meets one fixed box.
//!
//! Rule numbers refer to `docs/contact-rules.md`.

mod contact;
mod course;
mod face;
mod faces;
mod pair;
mod ray;
mod zone;

pub use contact::{Contact, Leg, Touch};
pub use course::{Course, Stop, Timetable};
pub use face::{Axis, Face};
pub use faces::Faces;
pub use pair::{Answers, Pair};
pub use ray::{Crossing, Graze, Passage, Ray};
pub use zone::Zone;

/// `2^-exponent`.
pub const fn one_in_two_to_the(exponent: u32) -> f64 {
    1.0 / (1_u64 << exponent) as f64
}
