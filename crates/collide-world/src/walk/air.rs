//! W7: in the air, a wall does not change the rise, and a ceiling does not change the run.

use super::Walk;
use crate::shape_motion::Leg;
use crate::{DVec2, Error};

impl<T> Walk<'_, '_, '_, '_, T> {
    /// Makes straight legs towards the target. Tells whether they end on a floor.
    pub(super) fn fly(&mut self) -> Result<bool, Error> {
        // `wanted` is what is left of the mover's own motion, and `motion` is that along a face.
        let mut wanted = self.journey.target - self.journey.at;
        let (mut motion, mut was_deflected) = (wanted, false);
        while motion != DVec2::ZERO && self.journey.spend_leg() {
            let (fraction, stop) = self.journey.advance(Leg::new(motion, 1.0).slipping(wanted))?;
            (wanted, motion) = (wanted * (1.0 - fraction), motion * (1.0 - fraction));
            let Some(stop) = stop else { continue };
            if !stop.is_slide() {
                self.go_on_as_a_move(motion, stop)?;
                return Ok(false);
            }
            if stop.faces.iter().any(|&face| self.gait.is_floor(self.journey, face)) {
                return Ok(true);
            }
            let along_a_face =
                stop.faces.iter().find_map(|face| self.deflected(wanted, face.normal));
            (wanted, motion) = along_a_face.unwrap_or_default();
            was_deflected = true;
        }
        if was_deflected {
            self.keep_against_the_wall()?;
        }
        Ok(false)
    }

    /// Rounding bends a straight wall at its joints, so a mover that goes along one can drift off
    /// it by more than the skin. What is left of the run closes that gap.
    fn keep_against_the_wall(&mut self) -> Result<(), Error> {
        let push = self.ahead * self.to_target(self.ahead).clamp(0.0, self.journey.margin());
        if self.journey.first_stop(self.journey.at, push).is_some_and(|fraction| fraction > 0.0) {
            self.shift(push)?;
        }
        Ok(())
    }

    /// What a wall or a ceiling keeps of `wanted`, and the motion along it, if that is free.
    fn deflected(&self, wanted: DVec2, normal: DVec2) -> Option<(DVec2, DVec2)> {
        let (kept, fall) = match self.journey.is_ceiling(normal) {
            true => (self.up.perp(), wanted.dot(self.up).min(0.0)),
            false => (self.up, 0.0),
        };
        let motion = normal.perp() * (wanted.dot(kept) / normal.perp_dot(kept));
        let is_open = motion != DVec2::ZERO && self.journey.is_free(motion);
        is_open.then(|| (kept * wanted.dot(kept) + self.up * fall, motion))
    }
}
