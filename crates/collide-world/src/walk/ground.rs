//! W3, W4 and W5: follows the ground along its sides and curves, and over its ledges.

use super::Walk;
use crate::shape_motion::{Face, Leg, Stop};
use crate::{DVec2, Error, Response};

/// A stretch of floor that goes on ahead of the mover.
#[derive(Clone, Copy)]
struct Stretch {
    /// The rise for each unit of run, at its start.
    slope: f64,
    /// Its run.
    length: f64,
    curve: Option<Curve>,
}

#[derive(Clone, Copy)]
struct Curve {
    /// The way from its centre to the mover.
    spoke: DVec2,
    radius: f64,
}

impl<T> Walk<'_, '_, '_, '_, T> {
    /// Goes along one stretch of ground, or to the end of the run.
    pub(super) fn follow_the_ground(&mut self) -> Result<Option<Stop>, Error> {
        let left = self.to_target(self.ahead);
        let Some(stretch) = self.best_stretch() else { return self.pass_a_ledge(left) };
        let length = stretch.length.min(left);
        if let Some(curve) = stretch.curve {
            return self.follow_a_curve(curve, length, left);
        }
        let leg = Leg::new((self.ahead + self.up * stretch.slope) * length, length / left);
        Ok(self.journey.advance(leg.slipping(self.motion))?.1)
    }

    /// W3: one that is free, then a straight one, then the one that climbs most, then the longest.
    fn best_stretch(&self) -> Option<Stretch> {
        if self.journey.faces().len() == 1 {
            return self.stretch_of(self.floors().next()?);
        }
        // A wide mover stands on many floors of one slope, which share an answer.
        let (mut slope, mut is_free) = (f64::NAN, false);
        let ranked = self.floors().filter_map(|floor| self.stretch_of(floor)).map(|it| {
            if it.slope != slope {
                (slope, is_free) = (it.slope, self.is_free_of_floors(it.slope));
            }
            ((is_free, it.curve.is_none(), it.slope, it.length), it)
        });
        ranked.reduce(|a, b| if b.0 > a.0 { b } else { a }).map(|(_, best)| best)
    }

    fn is_free_of_floors(&self, slope: f64) -> bool {
        let direction = self.ahead + self.up * slope;
        !self.floors().any(|floor| self.journey.blocks(floor.piece, direction))
    }

    fn floors(&self) -> impl Iterator<Item = Face> {
        self.journey.faces().iter().copied().filter(|face| self.journey.is_gentle(face.normal))
    }

    fn stretch_of(&self, floor: Face) -> Option<Stretch> {
        let (piece, normal) = (self.journey.piece_of(floor), floor.normal);
        let (at, radius) = (self.journey.at - piece.origin, piece.offset());
        let side_end = piece.end_of_side(normal, self.ahead);
        let side_length = side_end.map_or(0.0, |end| (end + normal * radius - at).dot(self.ahead));
        let (length, curve) = if side_length > piece.skin {
            (side_length, None)
        } else {
            let curve = Curve { spoke: at - piece.outline().nearest_corner(at), radius };
            (self.run_of_curve(curve, piece.skin)?, Some(curve))
        };
        let slope = -normal.dot(self.ahead) / normal.dot(self.up);
        Some(Stretch { slope, length, curve })
    }

    /// W4: a curve goes as far as its top, a normal that a touching piece has, or `max_slope`.
    fn run_of_curve(&self, Curve { spoke, radius }: Curve, least: f64) -> Option<f64> {
        if radius <= 0.0 {
            return None;
        }
        let (steepest, _) = self.gait.steepest();
        let sides = self.journey.touched_pieces().flat_map(|piece| piece.sides());
        let upward = sides.filter(|side| side.normal.dot(self.up) > 0.0);
        let sines =
            upward.map(|side| side.normal.dot(self.ahead).min(steepest)).chain([0.0, steepest]);
        let runs = sines.map(|sine| radius * sine - spoke.dot(self.ahead));
        runs.filter(|&run| run > least).reduce(f64::min)
    }

    /// W4: goes `length` further along a curve, by the tangents at the two ends of that arc.
    fn follow_a_curve(
        &mut self,
        curve: Curve,
        length: f64,
        left: f64,
    ) -> Result<Option<Stop>, Error> {
        let Curve { spoke: start, radius } = curve;
        let past_the_top = start.dot(self.ahead) + length;
        let height = ((radius - past_the_top) * (radius + past_the_top)).max(0.0).sqrt();
        let end = self.ahead * past_the_top + self.up * height;
        let elbow = (start + end) / (1.0 + start.dot(end) / (radius * radius));
        let (_, mut stop) = self.journey.advance(Leg::new(elbow - start, length / left / 2.0))?;
        if stop.is_none() {
            (_, stop) =
                self.journey.advance(Leg::new(end - elbow, length / (2.0 * left - length)))?;
        }
        self.drop_to_floor(end.distance(start))?;
        Ok(stop)
    }

    /// W5: goes a hair past the end of the floor to look for one below, or else runs on level.
    fn pass_a_ledge(&mut self, left: f64) -> Result<Option<Stop>, Error> {
        let hair = left.min(self.journey.margin() / 64.0 + 4.0 * self.journey.skin());
        let stop = self.shift(self.ahead * hair)?;
        if stop.is_some() || (self.drop_to_floor(self.gait.snap)? && self.best_stretch().is_some())
        {
            return Ok(stop);
        }
        Ok(self.journey.advance(Leg::new(self.ahead * (left - hair), 1.0).slipping(self.motion))?.1)
    }

    /// Goes down to a floor that is within `depth`, or else stays. Tells whether it now stands.
    pub(super) fn drop_to_floor(&mut self, depth: f64) -> Result<bool, Error> {
        if self.is_standing() {
            return Ok(true);
        }
        let (start, motion) = (self.journey.at, self.up * -(depth + self.journey.skin()));
        let Some(fraction) = self.journey.first_stop(start, motion) else { return Ok(false) };
        self.journey.at = start + motion * fraction;
        self.journey.find_faces();
        let would_stand = self.is_standing();
        self.journey.at = start;
        self.shift(if would_stand { motion } else { DVec2::ZERO })?;
        Ok(would_stand)
    }

    fn is_standing(&self) -> bool {
        self.journey.stands_on(Response::Slide, |face| self.gait.is_floor(self.journey, face))
    }
}
