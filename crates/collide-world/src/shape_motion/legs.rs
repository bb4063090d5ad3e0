//! One straight leg: how far it gets, and which faces stop it.

use collide_geometry::Bounds;
use smallvec::SmallVec;

use super::hits::Meetings;
use super::listing::Moment;
use super::{Face, Journey};
use crate::motion::ask_custom;
use crate::{Collision, DVec2, Error, Reply, Response};

/// A straight part of a move.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    motion: DVec2,
    /// How much it takes of the time that the move has left.
    share: f64,
    /// The direction of the whole move, if the leg may slip past a corner.
    slips_with: Option<DVec2>,
}

impl Leg {
    pub fn new(motion: DVec2, share: f64) -> Self {
        Self { motion, share, slips_with: None }
    }

    /// Lets corner correction act on it, though never against `heading`.
    pub fn slipping(self, heading: DVec2) -> Self {
        Self { slips_with: Some(heading), ..self }
    }
}

/// How a leg was cut short.
pub(crate) struct Stop {
    /// The faces that were hit at once. The first decides (M7).
    pub faces: SmallVec<[Face; 4]>,
    /// What that face does to the mover.
    pub reply: Reply,
    /// The leg got nowhere.
    pub at_once: bool,
}

impl Stop {
    /// Whether the deciding face has the response slide.
    pub fn is_slide(&self) -> bool {
        self.faces[0].response == Response::Slide
    }

    /// Whether every face that was hit has the response slide.
    pub fn is_slide_only(&self) -> bool {
        self.faces.iter().all(|face| face.response == Response::Slide)
    }
}

impl<T> Journey<'_, '_, '_, T> {
    /// Follows a leg, and lists what it meets. Gives the fraction that was made, and the stop.
    ///
    /// A leg can also end early with no stop: by rounding, at a seam (M5) or at a corrected corner.
    pub fn advance(&mut self, leg: Leg) -> Result<(f64, Option<Stop>), Error> {
        let (start, clock) = (self.at, self.clock);
        loop {
            let Some(fraction) = self.go_until_stopped(leg)? else { return Ok((1.0, None)) };
            let faces = self.faces_hit(start, leg.motion);
            if faces.is_empty() {
                return Ok((fraction, None));
            }
            if let Some(shift) =
                leg.slips_with.and_then(|own| self.way_past_corner(&faces, [leg.motion, own]))
            {
                self.go_until_stopped(Leg::new(shift, 0.0))?;
                return Ok((fraction, None));
            }
            if let Some(reply) = self.list_and_decide(&faces, fraction)? {
                return Ok((fraction, Some(Stop { faces, reply, at_once: fraction == 0.0 })));
            }
            // A custom response has let the mover through, so the leg is made again.
            (self.at, self.clock, self.touched_from) = (start, clock, None);
        }
    }

    /// Takes the mover as far as it gets, and gives the fraction if a solid stopped it.
    fn go_until_stopped(&mut self, leg: Leg) -> Result<Option<f64>, Error> {
        let (start, motion, span) = (self.at, leg.motion, (1.0 - self.clock) * leg.share);
        self.cover(Bounds::spanning(start, start + motion));
        let mut passes = Meetings::new();
        let stop = self.cast(start, motion, &mut passes);
        let made = stop.unwrap_or(1.0);
        if motion * made != DVec2::ZERO {
            self.listing.set_out_from(start);
        }
        for meeting in &passes {
            let piece = self.around.piece_by_number(&meeting.obstacle, meeting.number);
            if piece.entry(start, motion, piece.skin).is_some_and(|core| core <= made) {
                let (fraction, at) = (meeting.fraction, start + motion * meeting.fraction);
                let moment =
                    Moment { at, fraction, time: self.clock + span * fraction, overlaps: false };
                self.listing.add_pass(self.around, &piece, piece.separation(at).normal, moment)?;
            }
        }
        (self.at, self.clock) = (start + motion * made, self.clock + span * made);
        self.arrive();
        Ok(stop)
    }

    /// Settles the mover and finds its faces, unless it has not moved since they were found.
    pub(super) fn arrive(&mut self) {
        if self.touched_from != Some(self.at) {
            self.settle(0.0);
            self.find_faces();
        }
    }

    /// The faces that have stopped a leg, with the deciding one first. If buried sides alone
    /// have, it lifts the mover out of the seam and gives none.
    fn faces_hit(&mut self, start: DVec2, motion: DVec2) -> SmallVec<[Face; 4]> {
        let struck: SmallVec<[usize; 8]> =
            self.touching.iter().copied().filter(|&place| self.blocks(place, motion)).collect();
        let is_hit = |face: &Face| {
            face.normal.dot(motion) < 0.0 && struck.binary_search(&face.piece).is_ok()
        };
        let mut faces: SmallVec<[Face; 4]> = self.faces.iter().copied().filter(is_hit).collect();
        if faces.is_empty() {
            match self.lift_out_of_seam(&struck) {
                Some(lift) => self.at += lift,
                None => faces.extend(struck.iter().map(|&place| {
                    let piece = &self.around.kept[place];
                    let response = self.around.effect(&piece.obstacle);
                    Face { piece: place, normal: piece.separation(self.at).normal, response }
                })),
            }
        }
        // Settling has undone the whole leg, and would again. So what the mover rests on stops it.
        if faces.is_empty() && self.at == start {
            faces.extend(self.faces.iter().copied().filter(|face| face.normal.dot(motion) < 0.0));
        }
        faces.sort_by_key(|face| face.response.rank());
        faces
    }

    /// Lists the faces and gives the reply of the first, or neither if it lets the mover through.
    fn list_and_decide(&mut self, faces: &[Face], fraction: f64) -> Result<Option<Reply>, Error> {
        let moment = Moment { at: self.at, fraction, time: self.clock, overlaps: false };
        let around = &*self.around;
        let collision =
            |face: &Face| around.collision(&around.kept[face.piece], face.normal, moment);
        let first = collision(&faces[0]);
        let reply = match faces[0].response {
            Response::Custom(tag) => {
                let (filter, obstacle) =
                    (&mut **around.filter.borrow_mut(), &around.kept[faces[0].piece].obstacle);
                ask_custom(self.options, filter, tag, obstacle, &first, self.target)?
            }
            response => Some(Reply::Respond(response)),
        };
        if reply.is_some() {
            self.listing.add(Collision { ends_leg: true, ..first })?;
            faces[1..].iter().try_for_each(|face| self.listing.add(collision(face)))?;
        }
        Ok(reply)
    }
}
