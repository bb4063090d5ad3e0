//! Follows a box from leg to leg (rules 9 and 10).

use collide_geometry::sweep::{Face, Leg, Touch};

use super::report::Report;
use super::scan::Hit;
use super::sidestep::{self, Correction};
use super::ties::{self, Tied};
use super::{Filter, Hits, Scan, ask_custom, check_leg, hand_over};
use crate::search::Window;
use crate::shape_motion::Progress;
use crate::{Collision, DVec2, Error, MoveOptions, Moved, Reply, Response};

/// More tied obstacles than this are a tall stack.
const TALL_STACK: usize = 16;

/// How far the rules for boxes take a move.
pub(super) enum Outcome {
    EndsAt(DVec2),
    /// The shape rules must finish it (rule 17).
    HandOver(Progress),
}

/// How a leg ends.
enum End {
    /// It comes near a solid shape, so it has not been made.
    NearShape,
    AtTarget,
    Stopped(Stop),
    /// It came to a face at `from`, and gets past that by a shift to `to`.
    Sidestep {
        from: DVec2,
        to: DVec2,
    },
}

/// How a leg was cut short.
struct Stop {
    position: DVec2,
    face: Face,
    /// The leg got nowhere on the face's axis.
    had_no_room: bool,
    reply: Reply,
}

/// A move by the rules for boxes.
pub(super) struct BoxMove<'a, 'w, 'o, T, F> {
    scan: &'a mut Scan<'w, T>,
    filter: &'a mut F,
    options: &'a mut MoveOptions<'o>,
    report: Report<'a>,
    /// The move's first direction, or that of its last rebound.
    heading: DVec2,
}

impl<'a, 'w, 'o, T, F: Filter> BoxMove<'a, 'w, 'o, T, F> {
    #[inline]
    pub fn new(
        scan: &'a mut Scan<'w, T>,
        filter: &'a mut F,
        options: &'a mut MoveOptions<'o>,
        moved: &'a mut Moved,
    ) -> Self {
        Self { scan, filter, options, report: Report::new(moved), heading: DVec2::ZERO }
    }

    /// Follows the legs. The first `window` of the first one has been searched.
    #[inline]
    pub fn travel(&mut self, mut leg: Leg, window: Window) -> Result<Outcome, Error> {
        (self.report.moved.capped, self.heading) = (false, leg.motion());
        let (mut last_face, mut searched) = (None, Some(window));
        for legs in 0..self.scan.world.options.max_legs {
            if self.scan.ends_drop(&leg) {
                searched = None;
            }
            let window = searched.take().unwrap_or_else(|| self.scan.search_from(&leg, 0.0));
            let Stop { position, face, had_no_room, reply } = match self.follow(&leg, window)? {
                End::Stopped(stop) => stop,
                End::AtTarget => return Ok(Outcome::EndsAt(leg.target)),
                End::NearShape => {
                    let (at, target, heading, clock) =
                        (leg.start, leg.target, self.heading, self.report.clock);
                    return Ok(Outcome::HandOver(Progress { at, target, heading, clock, legs }));
                }
                End::Sidestep { from, to } => {
                    (leg, last_face) = (self.sidestep(&leg, from, to)?, None);
                    continue;
                }
            };
            let is_wedged = had_no_room && last_face == Some(face.opposite());
            (last_face, leg.start) = (Some(face), position);
            let response = match reply {
                Reply::Respond(response) if is_wedged => response.when_wedged(),
                Reply::Respond(response) => response,
                Reply::Target(target) => {
                    leg.target = target;
                    check_leg(&leg)?;
                    self.scan.extend_to(&leg);
                    self.heading = leg.motion();
                    if !face.opposes(leg.motion()) {
                        continue;
                    }
                    Response::Slide
                }
            };
            let Some(target) =
                response.next_target(face.axis.only(), position.into(), leg.target.into())
            else {
                return Ok(Outcome::EndsAt(position));
            };
            leg.target = target.into();
            if response != Response::Slide {
                self.heading = leg.motion();
            }
        }
        self.report.moved.capped = true;
        Ok(Outcome::EndsAt(leg.start))
    }

    /// Follows one leg until a solid stops it, and lists its collisions.
    #[inline]
    fn follow(&mut self, leg: &Leg, mut window: Window) -> Result<End, Error> {
        let mut hits = Hits::new();
        loop {
            self.scan.find_hits(leg, window, &mut hits);
            let (mut next, mut tied) = (0, Tied::new());
            while let Some(hit) = hits.get(next).filter(|hit| hit.contact.order <= window.to) {
                if !ties::stops(self.scan, self.filter, leg, hit) {
                    self.note_pass(leg, hit);
                    next += 1;
                    continue;
                }
                let position =
                    ties::find_stop(self.scan, self.filter, leg, &hits[next..], &mut tied);
                if self.meets_solid_shape(leg, position, tied[0].contact.fraction) {
                    return Ok(End::NearShape);
                }
                if let Some(to) = self.find_sidestep(leg, tied[0], position) {
                    self.end_leg(leg, &hits[next..], position)?;
                    self.report.clock = self.report.time_at(tied[0].contact.fraction);
                    return Ok(End::Sidestep { from: position, to });
                }
                let Some((waived, reply)) = self.decide(leg, &tied, position)? else { continue };
                if tied[waived].contact.fraction >= window.from {
                    self.scan.stop_at(position);
                }
                self.end_leg(leg, &hits[next..], position)?;
                return self.list_stop(leg, position, &tied[waived..], reply).map(End::Stopped);
            }
            let reached =
                if window.to == 1.0 { leg.target } else { leg.start + leg.motion() * window.to };
            if self.meets_solid_shape(leg, reached, window.to) {
                return Ok(End::NearShape);
            }
            if window.to == 1.0 {
                self.scan.stop_at(leg.target);
                self.report.list_passes(leg.start, leg.target)?;
                return Ok(End::AtTarget);
            }
            window = self.scan.search_from(leg, window.to);
        }
    }

    /// The place in `tied` of the hit that decides, and what it does to the mover. `None` if custom
    /// responses have let the mover through, so that the stop must be found anew.
    #[inline]
    fn decide(
        &mut self,
        leg: &Leg,
        tied: &[&Hit],
        position: DVec2,
    ) -> Result<Option<(usize, Reply)>, Error> {
        // Finding the stop anew after each obstacle of a tall stack would take quadratic time. So
        // there, one stop serves all that show the same face, since they are within a skin of it.
        let shared = if tied.len() > TALL_STACK { tied.len() } else { 1 };
        let is_flush = |hit: &&&Hit| hit.contact.face == tied[0].contact.face;
        for (place, hit) in tied[..shared].iter().take_while(is_flush).enumerate() {
            let obstacle = self.scan.nearby[hit.place];
            let reply = match self.filter.effect(&obstacle) {
                Response::Custom(tag) => {
                    let collision = self.collision(leg, hit, position);
                    ask_custom(self.options, self.filter, tag, &obstacle, &collision, leg.target)?
                }
                response => Some(Reply::Respond(response)),
            };
            if let Some(reply) = reply {
                return Ok(Some((place, reply)));
            }
        }
        Ok(None)
    }

    /// Looks at the shapes on a leg as far as `end`, which is at `fraction` of it, and notes those
    /// that are passed.
    #[inline]
    fn meets_solid_shape(&mut self, leg: &Leg, end: DVec2, fraction: f64) -> bool {
        let travelled = Leg { target: end, ..*leg };
        if self.scan.shapes.is_empty() {
            return false;
        }
        let is_due = hand_over::is_due(self.scan, self.filter, &travelled);
        if !is_due {
            hand_over::note_passes(self.scan, self.filter, &mut self.report, &travelled, fraction);
        }
        is_due
    }

    #[inline]
    fn find_sidestep(&mut self, leg: &Leg, hit: &Hit, position: DVec2) -> Option<DVec2> {
        let distance = self.options.corner_correction;
        if (distance == 0.0 && !self.scan.sunk_in.any()) || hit.contact.touch == Touch::Overlap {
            return None;
        }
        let correction = Correction { distance, heading: self.heading };
        sidestep::find(self.scan, self.filter, leg, position, hit.contact.face, correction)
    }

    /// Makes a shift that is known to be free, which takes no time, and gives the leg after it.
    #[cold]
    fn sidestep(&mut self, leg: &Leg, from: DVec2, to: DVec2) -> Result<Leg, Error> {
        let (shift, mut hits) = (Leg { start: from, target: to, ..*leg }, Hits::new());
        self.report.moved.turn_at(from);
        self.report.share = 0.0;
        self.scan.extend_to(&shift);
        self.scan.search_around(from, (to - from).abs());
        self.scan.find_hits(&shift, Window::WHOLE, &mut hits);
        for hit in &hits {
            if !ties::stops(self.scan, self.filter, &shift, hit) {
                self.note_pass(&shift, hit);
            }
        }
        hand_over::note_passes(self.scan, self.filter, &mut self.report, &shift, 1.0);
        self.report.list_passes(from, to)?;
        self.report.share = 1.0;
        self.report.moved.turn_at(to);

        // The mover keeps its target, unless that would take it back.
        let is_behind = ((leg.target - to) * (to - from)).cmplt(DVec2::ZERO);
        Ok(Leg { start: to, target: DVec2::select(is_behind, to, leg.target), ..*leg })
    }

    fn note_pass(&mut self, leg: &Leg, hit: &Hit) {
        let obstacle = self.scan.nearby[hit.place];
        if self.filter.effect(&obstacle) != Response::Ignore {
            let collision = self.collision(leg, hit, leg.point(&hit.contact));
            self.report.note_pass(
                obstacle,
                collision,
                (!collision.overlaps).then_some(hit.minkowski),
            );
        }
    }

    /// Lists the passes of a leg that has been cut short at `end`, before the hits in `rest`.
    #[inline]
    fn end_leg(&mut self, leg: &Leg, rest: &[Hit], end: DVec2) -> Result<(), Error> {
        // The mover is inside these from the start, however soon it is stopped.
        for hit in rest.iter().take_while(|hit| hit.contact.order == 0.0) {
            if hit.contact.touch == Touch::Overlap && !ties::stops(self.scan, self.filter, leg, hit)
            {
                self.note_pass(leg, hit);
            }
        }
        self.report.list_passes(leg.start, end)
    }

    /// Lists the tied faces that the reply acts on, and starts the next leg's time.
    #[inline]
    fn list_stop(
        &mut self,
        leg: &Leg,
        position: DVec2,
        tied: &[&Hit],
        reply: Reply,
    ) -> Result<Stop, Error> {
        let (first, face) = (tied[0], tied[0].contact.face);
        let on_both_axes =
            matches!(reply, Reply::Respond(response) if response.acts_on_both_axes());
        for (rank, hit) in tied.iter().enumerate() {
            let is_acted_on = on_both_axes || hit.contact.face.axis == face.axis;
            if rank == 0 || (is_acted_on && hit.contact.touch != Touch::Corner) {
                let collision =
                    Collision { ends_leg: rank == 0, ..self.collision(leg, hit, position) };
                self.report.list_stop(&self.scan.nearby[hit.place], collision)?;
            }
        }
        self.report.clock = self.report.time_at(first.contact.fraction);
        let had_no_room =
            (position - leg.start)[face.axis].abs() <= first.minkowski.skin[face.axis];
        Ok(Stop { position, face, had_no_room, reply })
    }

    #[inline(always)]
    fn collision(&mut self, leg: &Leg, hit: &Hit, touch: DVec2) -> Collision {
        let obstacle = &self.scan.nearby[hit.place];
        self.report.collision(leg, obstacle, &hit.contact, touch, self.filter.response(obstacle))
    }
}
