//! Follows a move from leg to leg, and reports what it meets (rules 8, 9 and 10).

use collide_geometry::sweep::{Contact, Face, Leg, MinkowskiBox, Touch};
use smallvec::SmallVec;

use super::ledger::Ledger;
use super::scan::Hit;
use super::ties::{self, Tied};
use super::{Filter, Hits, Scan, check_leg};
use crate::search::{Candidate, Window};
use crate::{Collision, DVec2, Error, MoveOptions, Moved, Reply, Response};

/// A contact that is only reported: a pass, or a solid that the mover is in and goes no deeper into.
struct Soft {
    obstacle: Candidate,
    zone: MinkowskiBox,
    contact: Contact,
}

/// How a leg was cut short.
struct Stop {
    point: DVec2,
    face: Face,
    /// The leg got nowhere on the face's axis.
    had_no_room: bool,
    reply: Reply,
}

pub(super) struct Journey<'a, 'w, 'o, T, F> {
    scan: &'a mut Scan<'w, T>,
    filter: &'a mut F,
    options: &'a mut MoveOptions<'o>,
    moved: &'a mut Moved,
    /// The time at which the current leg began.
    clock: f64,
    /// The current leg's soft contacts so far.
    soft: SmallVec<[Soft; 8]>,
    /// Whether an obstacle that can be met softly is already in the list.
    reported: Ledger<bool>,
}

impl<'a, 'w, 'o, T, F: Filter> Journey<'a, 'w, 'o, T, F> {
    #[inline(always)]
    pub fn new(
        scan: &'a mut Scan<'w, T>,
        filter: &'a mut F,
        options: &'a mut MoveOptions<'o>,
        moved: &'a mut Moved,
    ) -> Self {
        let (soft, reported) = (SmallVec::new(), Ledger::default());
        Self { scan, filter, options, moved, clock: 0.0, soft, reported }
    }

    /// Where the mover ends up.
    #[inline(always)]
    pub fn travel(&mut self, mut leg: Leg, window: Window) -> Result<DVec2, Error> {
        self.moved.capped = false;
        let (mut last_face, mut searched) = (None, Some(window));
        for _ in 0..self.scan.world.options.max_legs {
            let window = searched.take().unwrap_or_else(|| self.scan.search_from(&leg, 0.0));
            let Some(Stop { point, face, had_no_room, reply }) = self.follow(&leg, window)? else {
                return Ok(leg.target);
            };
            let is_wedged = had_no_room && last_face == Some(face.opposite());
            (last_face, leg.start) = (Some(face), point);
            let response = match reply {
                Reply::Respond(response) if is_wedged => response.when_wedged(),
                Reply::Respond(response) => response,
                Reply::Target(target) => {
                    leg.target = target;
                    check_leg(&leg)?;
                    self.scan.extend_to(&leg);
                    if !face.opposes(leg.motion()) {
                        continue;
                    }
                    Response::Slide
                }
            };
            let Some(target) =
                response.next_target(face.axis.only(), point.into(), leg.target.into())
            else {
                return Ok(point);
            };
            leg.target = target.into();
        }
        self.moved.capped = true;
        Ok(leg.start)
    }

    /// Follows one leg until a solid stops it, and reports its collisions.
    #[inline(always)]
    fn follow(&mut self, leg: &Leg, mut window: Window) -> Result<Option<Stop>, Error> {
        let mut hits = Hits::new();
        loop {
            self.scan.find_hits(leg, window, &mut hits);
            let (mut next, mut tied) = (0, Tied::new());
            while let Some(hit) = hits.get(next).filter(|hit| hit.contact.order <= window.to) {
                if !ties::stops(self.scan, self.filter, leg, hit) {
                    self.note_soft(hit);
                    next += 1;
                    continue;
                }
                let point = ties::find_stop(self.scan, self.filter, leg, &hits[next..], &mut tied);
                let Some(reply) = self.decide(leg, tied[0], point)? else { continue };

                // The mover is inside these from the start, however soon it is stopped.
                for later in hits[next + 1..].iter().take_while(|hit| hit.contact.order == 0.0) {
                    let is_inside = later.contact.touch == Touch::Overlap;
                    if is_inside && !ties::stops(self.scan, self.filter, leg, later) {
                        self.note_soft(later);
                    }
                }
                if tied[0].contact.fraction >= window.from {
                    self.scan.stop_at(point);
                }
                self.report_soft(leg, point);
                return Ok(Some(self.report_stop(leg, point, &tied, reply)));
            }
            if window.to == 1.0 {
                self.scan.stop_at(leg.target);
                self.report_soft(leg, leg.target);
                return Ok(None);
            }
            window = self.scan.search_from(leg, window.to);
        }
    }

    /// What the deciding hit does to the mover, or `None` if a custom response lets it through.
    #[inline(always)]
    fn decide(&mut self, leg: &Leg, hit: &Hit, point: DVec2) -> Result<Option<Reply>, Error> {
        match self.filter.effect(&self.scan.nearby[hit.place]) {
            Response::Custom(tag) => self.ask_custom(tag, leg, hit, point),
            response => Ok(Some(Reply::Respond(response))),
        }
    }

    #[cold]
    fn ask_custom(
        &mut self,
        tag: u32,
        leg: &Leg,
        hit: &Hit,
        point: DVec2,
    ) -> Result<Option<Reply>, Error> {
        let obstacle = self.scan.nearby[hit.place];
        let collision = self.collision(&obstacle, &hit.contact, point);
        let custom = self.options.custom.as_mut().ok_or(Error::NoCustomCallback(tag))?;
        match custom(tag, &collision, leg.target) {
            Reply::Respond(Response::Custom(tag)) => Err(Error::NotBuiltIn(tag)),
            Reply::Respond(response) if !response.is_solid() => {
                self.filter.waive(&obstacle, response);
                Ok(None)
            }
            reply => Ok(Some(reply)),
        }
    }

    fn note_soft(&mut self, hit: &Hit) {
        let obstacle = self.scan.nearby[hit.place];
        if self.filter.effect(&obstacle) != Response::Ignore {
            self.soft.push(Soft { obstacle, zone: hit.zone, contact: hit.contact });
        }
    }

    /// Reports the soft contacts that the mover really entered on its way to `end` (rule 8).
    #[inline(always)]
    fn report_soft(&mut self, leg: &Leg, end: DVec2) {
        if self.soft.is_empty() {
            return;
        }
        self.soft
            .sort_unstable_by_key(|soft| (soft.contact.fraction.to_bits(), soft.obstacle.order));
        for place in 0..self.soft.len() {
            let Soft { obstacle, zone, contact } = self.soft[place];
            let entered = contact.touch == Touch::Overlap
                || zone.core_entry(leg.start, end - leg.start).is_some();
            if entered && self.is_first_report(&obstacle) {
                let collision = self.collision(&obstacle, &contact, leg.point(&contact));
                self.moved.collisions.0.push(collision);
            }
        }
        self.soft.clear();
    }

    /// Reports the tied faces that the reply acts on, and starts the next leg's time.
    #[inline(always)]
    fn report_stop(&mut self, leg: &Leg, point: DVec2, tied: &[&Hit], reply: Reply) -> Stop {
        let (first, face) = (tied[0], tied[0].contact.face);
        let on_both_axes =
            matches!(reply, Reply::Respond(response) if response.acts_on_both_axes());
        for (rank, Hit { contact, place, .. }) in tied.iter().enumerate() {
            let acted_on = on_both_axes || contact.face.axis == face.axis;
            if rank == 0 || (acted_on && contact.touch != Touch::Corner) {
                let obstacle = self.scan.nearby[*place];
                if contact.touch == Touch::Overlap {
                    self.is_first_report(&obstacle);
                }
                let collision = self.collision(&obstacle, contact, point);
                self.moved.collisions.0.push(Collision { ends_leg: rank == 0, ..collision });
            }
        }
        self.clock += (1.0 - self.clock) * first.contact.fraction;
        let had_no_room = (point - leg.start)[face.axis].abs() <= first.zone.skin[face.axis];
        Stop { point, face, had_no_room, reply }
    }

    fn is_first_report(&mut self, obstacle: &Candidate) -> bool {
        !std::mem::replace(self.reported.entry(obstacle.order, || false), true)
    }

    #[inline(always)]
    fn collision(&mut self, obstacle: &Candidate, contact: &Contact, touch: DVec2) -> Collision {
        // Tied faces round differently, so the time is kept from running backwards.
        let latest = self.moved.collisions.last().map_or(0.0, |last| last.time);
        Collision {
            other: obstacle.item(),
            normal: contact.face.normal(),
            touch,
            distance: contact.fraction,
            time: (self.clock + (1.0 - self.clock) * contact.fraction).max(latest),
            response: self.filter.response(obstacle),
            overlaps: contact.touch == Touch::Overlap,
            ends_leg: false,
        }
    }
}
