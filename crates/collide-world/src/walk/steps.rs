//! W6: a wall ends the run, unless it is a step.

use super::{Gait, Walk};
use crate::shape_motion::{Face, Journey};
use crate::{DVec2, Error};

impl Gait {
    /// The position at which a steep face gives way to a floor, if that is no higher than a step
    /// and the way uphill from it is free.
    pub(super) fn shoulder<T>(
        &self,
        journey: &Journey<'_, '_, '_, T>,
        face: Face,
    ) -> Option<DVec2> {
        let (piece, up) = (journey.piece_of(face), journey.up);
        let outward = up.perp() * 1.0_f64.copysign(up.perp_dot(face.normal));
        let (sine, cosine) = self.steepest();
        let (normal, uphill) = (up * cosine + outward * sine, up * sine - outward * cosine);
        let corner = piece.origin + piece.outline().support(normal);
        let height = (corner - journey.at).dot(up) + piece.offset();
        let is_in_reach = !piece.is_one_way() && 0.0 < height && height <= self.step + piece.skin;
        let shoulder = corner + normal * piece.offset();
        (is_in_reach && journey.would_be_free(shoulder, uphill)).then_some(shoulder)
    }
}

impl<T> Walk<'_, '_, '_, '_, T> {
    /// Rises to the shoulder of a wall ahead, and goes on to it. Tells whether the run goes on.
    pub(super) fn step_up(&mut self) -> Result<bool, Error> {
        let (journey, left) = (&*self.journey, self.to_target(self.ahead));
        let is_wall =
            |face: &&Face| !journey.is_gentle(face.normal) && face.normal.dot(self.ahead) < 0.0;
        let walls = journey.faces().iter().filter(is_wall);
        let mut ways =
            walls.filter_map(|&wall| Some(self.gait.shoulder(journey, wall)? - journey.at));
        let has_headroom = |way: &DVec2| {
            way.dot(self.up) > 0.0
                && journey.first_stop(journey.at, self.up * way.dot(self.up)).is_none()
        };
        let Some(way) = ways.find(has_headroom).filter(|_| left > 2.0 * journey.skin()) else {
            return Ok(false);
        };
        let (lift, length) = (way.dot(self.up), way.dot(self.ahead));
        self.shift(self.up * lift)?;
        self.shift(self.ahead * length.clamp(0.0, left))?;
        if left < length {
            self.drop_to_floor(lift)?;
        }
        Ok(left >= length)
    }
}
