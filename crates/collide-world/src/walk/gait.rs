//! W1: what a walk counts as a floor, and how far it steps up and snaps down.

use collide_geometry::narrow::PARALLEL;

use crate::WalkOptions;
use crate::shape_motion::{Face, Journey};

/// A floor may be this many degrees steeper than `max_slope`, so that one of exactly that counts.
const DEGREES_TO_SPARE: f64 = 0.01;

/// The options of one walk, ready for use.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    /// The least part along up that the normal of a floor has.
    pub floor_cosine: f64,
    max_slope: f64,
    pub step: f64,
    pub snap: f64,
}

impl Gait {
    /// A jump neither steps nor snaps, except by the margin that any seam may need.
    pub fn new(options: WalkOptions, is_jump: bool, margin: f64) -> Self {
        let WalkOptions { max_slope, step, snap, .. } = options;
        let [step, snap] =
            [step, snap.unwrap_or(step)].map(|it| if is_jump { margin } else { it.max(margin) });
        // However close `max_slope` is to 90°, an upright wall is no floor.
        let max_slope = max_slope.min(90.0 - 2.0 * DEGREES_TO_SPARE);
        Self {
            floor_cosine: libm::cos((max_slope + DEGREES_TO_SPARE).to_radians()),
            max_slope,
            step,
            snap,
        }
    }

    /// The sine and the cosine of the slope at which a curve stops being a floor. It leaves some
    /// of the angle to spare, so that the mover still stands when it gets there.
    pub fn steepest(&self) -> (f64, f64) {
        libm::sincos((self.max_slope + DEGREES_TO_SPARE / 2.0).to_radians())
    }

    /// W6: a steep face under a step is a floor too, so that a slow capsule rolls up it.
    pub fn is_floor<T>(&self, journey: &Journey<'_, '_, '_, T>, face: Face) -> bool {
        journey.is_gentle(face.normal)
            || (face.normal.dot(journey.up) > PARALLEL && self.shoulder(journey, face).is_some())
    }
}
