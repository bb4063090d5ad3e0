//! M6 and M7: where the mover goes after a hit.

use collide_geometry::narrow::{MARGIN, SKIN};
use smallvec::SmallVec;

use super::{Journey, Leg, Stop, check_leg};
use crate::{DVec2, Error, Reply, Response};

/// The part of a motion that goes along a face.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    pub motion: DVec2,
    /// The normal of that face, if the motion headed into it.
    normal: Option<DVec2>,
}

/// What is left of a move.
struct Rest {
    motion: DVec2,
    /// The move's first direction, or that of its last rebound. A slide never turns against it.
    heading: DVec2,
    /// The normal of the face that decided the last stop.
    last_normal: Option<DVec2>,
}

impl<T> Journey<'_, '_, '_, T> {
    /// Makes `motion` leg by leg. It begins with the response to `stop`, if it heads into that.
    pub fn travel(
        &mut self,
        motion: DVec2,
        heading: DVec2,
        stop: Option<Stop>,
    ) -> Result<(), Error> {
        let (mut rest, mut goal) = (Rest { motion, heading, last_normal: None }, self.target);
        let opposes = |stop: &Stop| stop.faces.iter().any(|face| face.normal.dot(motion) < 0.0);
        let mut stop = stop.filter(|stop| opposes(stop) || matches!(stop.reply, Reply::Target(_)));
        loop {
            if let Some(stop) = &stop {
                if let Reply::Target(target) = stop.reply {
                    check_leg(&self.around.mover, self.at, target)?;
                    goal = target;
                }
                self.respond(stop, &mut rest);
                self.target = self.at + rest.motion;
            }
            if rest.motion == DVec2::ZERO || !self.spend_leg() {
                self.target = goal;
                return Ok(());
            }
            let fraction;
            (fraction, stop) = self.advance(Leg::new(rest.motion, 1.0).slipping(rest.heading))?;
            rest.motion *= 1.0 - fraction;
        }
    }

    /// M7: turns the rest of the move as the deciding face wants.
    fn respond(&self, stop: &Stop, rest: &mut Rest) {
        let mut response = match stop.reply {
            Reply::Respond(response) => response,
            Reply::Target(target) => {
                let motion = target - self.at;
                *rest = Rest { motion, heading: motion, last_normal: None };
                if stop.faces.iter().all(|face| face.normal.dot(motion) >= 0.0) {
                    return;
                }
                Response::Slide
            }
        };
        let (motion, deciding) = (rest.motion, stop.faces[0].response);
        // A piece with another response gets its own turn, when the slide runs into it.
        let is_alike =
            |place: usize| self.around.effect(&self.around.kept[place].obstacle) == deciding;
        let slide = self.slide(motion, rest.heading, is_alike);
        let normals = stop.faces.iter().map(|face| face.normal);
        let most_opposed = || normals.min_by(|a, b| a.dot(motion).total_cmp(&b.dot(motion)));
        let normal = slide.normal.or_else(most_opposed).expect("a stop has a face");
        let turns_back =
            |last: DVec2| response == Response::Return || (normal + last).length() <= MARGIN;
        if stop.at_once && rest.last_normal.is_some_and(turns_back) {
            response = response.when_wedged();
        }
        rest.last_normal = Some(normal);
        rest.motion = match response {
            Response::Slide => slide.motion,
            Response::Bounce => motion - normal * (2.0 * motion.dot(normal)),
            Response::Return => -motion,
            _ => DVec2::ZERO,
        };
        if response != Response::Slide {
            rest.heading = rest.motion;
        }
    }

    /// M6: the longest part of `motion` along a face that goes on in the direction of `heading`,
    /// and is free of the touching pieces that `counts` picks.
    pub(super) fn slide(
        &self,
        motion: DVec2,
        heading: DVec2,
        counts: impl Fn(usize) -> bool,
    ) -> Slide {
        let heads_into = |normal: DVec2| normal.dot(motion) < 0.0;
        let preference =
            |normal: DVec2| (heads_into(normal), normal.perp_dot(motion).abs(), normal.y.abs());
        let mut normals: SmallVec<[DVec2; 8]> = self.faces.iter().map(|face| face.normal).collect();
        normals.sort_by(|&a, &b| {
            preference(b).partial_cmp(&preference(a)).expect("normals are numbers")
        });
        normals.dedup();
        for normal in normals {
            let (length, faced) = (normal.perp_dot(motion), heads_into(normal).then_some(normal));
            if length.abs() <= SKIN * motion.length() {
                return Slide { motion: DVec2::ZERO, normal: faced };
            }
            let along = normal.perp() * length;
            let blocks = |&place: &usize| counts(place) && self.blocks(place, along);
            if along.dot(heading) > 0.0 && !self.touching.iter().any(blocks) {
                return Slide { motion: along, normal: faced };
            }
        }
        Slide::default()
    }
}
