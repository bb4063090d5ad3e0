//! Follows a usual move from leg to leg.

use std::ops::ControlFlow::{self, Break, Continue};

use collide_geometry::sweep::{Axis, F64x2, Faces, PackedLeg, Stop, one_in_two_to_the};

use super::candidate_set::CandidateSet;
use super::nearby::{MARGIN, Nearby};
use super::touching::{Touching, gaps};
use super::{CloseCall, MOST_SKIN, require};
use crate::motion::ground::{Ground, preferred};
use crate::search::Candidate;
use crate::{Collision, Moved, Rect, Response};

/// A slide needs at most three legs, and few rebounds need more.
const MOST_LEGS: u32 = 4;
/// A few ulps, as a share of a coordinate.
const ROUNDING: f64 = one_in_two_to_the(48);

pub(super) struct FastMove<'a, T> {
    nearby: Nearby<'a, T>,
    /// Whether `nearby` is complete for the current leg.
    is_searched: bool,
    /// The current leg.
    leg: PackedLeg,
    /// A bound on the magnitude of every coordinate.
    reach: F64x2,
    response: Response,
    /// The faces that the leg is thought to start against.
    touched: Faces,
    /// The face opposite to the last one hit, which could wedge the mover (rule 9).
    wedging: Faces,
    legs_done: u32,
    /// The time at which the current leg began.
    clock: f64,
}

/// How a leg ends.
enum End {
    Stopped(Stop, Touching),
    AtTarget(Touching),
    /// It ends so near to its start that what a search along it left out could be touched.
    TooSoon,
}

impl<'a, T> FastMove<'a, T> {
    #[inline]
    pub fn new(
        nearby: Nearby<'a, T>,
        leg: PackedLeg,
        reach: F64x2,
        touched: Faces,
        response: Response,
    ) -> Self {
        let (is_searched, wedging) = (false, Faces::NONE);
        Self {
            nearby,
            is_searched,
            leg,
            reach,
            response,
            touched,
            wedging,
            legs_done: 0,
            clock: 0.0,
        }
    }

    /// Follows the current leg, and then sets up the next or finishes `moved`.
    #[inline(never)]
    pub fn follow_leg(&mut self, moved: &mut Moved) -> Result<ControlFlow<()>, CloseCall> {
        let facing = Faces::facing(self.leg.motion());
        let (position, touching) = match self.find_end(facing)? {
            End::AtTarget(touching) => (self.leg.target, touching),
            End::TooSoon => {
                require(!(self.touched & facing).any())?;
                self.touched = facing;
                return Ok(Continue(()));
            }
            End::Stopped(mut stop, touching) => {
                let mut face = touching.faces & facing;
                require(!(face & self.wedging).any())?;
                self.clock += (1.0 - self.clock) * stop.fraction;
                if face.several() {
                    (face, stop.axis) = (face.on_axis(Axis::Y), Axis::Y.only());
                    self.report_corner(facing, moved)?;
                } else {
                    self.report(&stop, touching.in_the_way, true, moved)?;
                }
                if let Some(target) =
                    self.response.next_target(stop.axis, stop.touch, self.leg.target)
                {
                    (self.leg.start, self.leg.target) = (stop.touch, target);
                    (self.touched, self.wedging) = (touching.faces, face.opposite());
                    self.is_searched &= self.response == Response::Slide;
                    self.legs_done += 1;
                    require(self.legs_done < self.nearby.world.options.max_legs.min(MOST_LEGS))?;
                    return Ok(Continue(()));
                }
                (stop.touch, touching)
            }
        };
        (moved.position, moved.capped) = (position.into(), false);
        self.write_ground(position, touching, moved)?;
        Ok(Break(()))
    }

    /// Sets the ground state of a mover that ends at `position`.
    #[inline]
    fn write_ground(
        &self,
        position: F64x2,
        touching: Touching,
        moved: &mut Moved,
    ) -> Result<(), CloseCall> {
        let mover = Rect::from_pos_size(position, self.leg.size);
        if touching.faces.several() {
            self.write_ground_in_corner(mover, touching.all, moved);
            return Ok(());
        }
        moved.touched = touching.faces;
        if touching.faces.any() {
            let face = touching.faces.single();
            let touched = touching.all.map(|place| &self.nearby.candidates[place]);
            let best = touched.reduce(|a, b| preferred(&mover, face, a, b)).ok_or(CloseCall)?;
            self.nearby.world.sides.write(moved, best, touching.faces);
        }
        Ok(())
    }

    #[inline(never)]
    fn write_ground_in_corner(&self, mover: Rect, touched: CandidateSet, moved: &mut Moved) {
        let mut ground = Ground::new(self.nearby.world.sides, mover);
        for obstacle in touched.map(|place| &self.nearby.candidates[place]) {
            // The mover is squarely against it, so only the axis of its face has no overlap.
            let (low, high) = gaps(&obstacle.rect, mover.pos().into(), mover.end().into());
            ground.note(
                obstacle,
                Faces::on(F64x2::from(0.0).cmple(low.max(high)), low.cmplt(high)).single(),
            );
        }
        ground.write(moved);
    }

    #[inline]
    fn find_end(&mut self, facing: Faces) -> Result<End, CloseCall> {
        let (leg, nearby) = (&self.leg, &mut self.nearby);
        let (speed, stride) = (leg.motion().abs(), leg.size.max(nearby.stride));
        let is_pressed = (self.touched & facing).any();
        if !self.is_searched {
            self.is_searched = speed.cmple(stride).all();
            if self.is_searched {
                nearby.search(leg.range(), leg.size)?;
            } else if is_pressed {
                nearby.search((leg.start, leg.start), leg.size)?;
            }
        }
        if is_pressed {
            let touching = nearby.touching(leg, leg.start, facing)?;
            if is_held(leg, &nearby.candidates, touching.in_the_way) {
                return Ok(End::Stopped(
                    leg.stop_at_once((touching.faces & facing).axes()),
                    touching,
                ));
            }
        }

        let first = match self.is_searched {
            true => nearby.first_on(leg),
            false => nearby.search_along(leg, stride.max_element())?,
        };
        // On a leg that is all but parallel to an axis, rounding decides what comes first.
        let is_still = speed.cmpeq(0.0);
        let drift = speed * self.reach * (ROUNDING / MOST_SKIN);
        require((drift.cmple(speed.yx() * leg.size) | is_still.yx()).all())?;

        let stop =
            nearby.candidates.get(first.place).map(|obstacle| leg.stop(&obstacle.rect, first.axis));
        let position = stop.map_or(leg.target, |stop| stop.touch);
        let has_left = (leg.size * MARGIN).cmplt((position - leg.start).abs());
        if !self.is_searched && !(has_left | is_still).all() {
            return Ok(End::TooSoon);
        }
        let touching = nearby.touching(leg, position, facing)?;
        let Some(stop) = stop else { return Ok(End::AtTarget(touching)) };
        let face = Faces::on(first.axis, leg.motion().cmplt(0.0));
        require(
            (first.fraction >= 0.0)
                & touching.in_the_way.holds(first.place)
                & (touching.faces & facing == face),
        )?;
        Ok(End::Stopped(stop, touching))
    }

    /// Reports the faces that hold a mover in an inner corner, y before x (rule 7).
    #[cold]
    fn report_corner(&self, facing: Faces, moved: &mut Moved) -> Result<(), CloseCall> {
        let (leg, nearby) = (&self.leg, &self.nearby);
        for axis in Axis::BOTH {
            let tied = nearby.touching(leg, leg.start, facing.on_axis(axis))?.in_the_way;
            require(is_held(leg, &nearby.candidates, tied))?;
            if axis == Axis::Y || self.response.acts_on_both_axes() {
                self.report(&leg.stop_at_once(axis.only()), tied, axis == Axis::Y, moved)?;
            }
        }
        Ok(())
    }

    /// Reports faces that are flush with each other, in the order of adding.
    #[inline(always)]
    fn report(
        &self,
        stop: &Stop,
        mut tied: CandidateSet,
        ends_leg: bool,
        moved: &mut Moved,
    ) -> Result<(), CloseCall> {
        let normal = stop.axis.select(-self.leg.motion().signum(), 0.0.into());
        let high = self.leg.motion().cmplt(0.0);
        let collision = |obstacle: &Candidate, ends_leg| Collision {
            other: obstacle.item(),
            normal: normal.into(),
            touch: stop.touch.into(),
            point: self.leg.contact_point(stop.touch, &obstacle.rect, stop.axis, high).into(),
            distance: stop.fraction,
            time: self.clock,
            response: self.response,
            overlaps: false,
            ends_leg,
        };
        let first = tied.take_first_added(&self.nearby.candidates).ok_or(CloseCall)?;
        moved.collisions.push(collision(first, ends_leg));
        while let Some(other) = tied.take_first_added(&self.nearby.candidates) {
            let is_flush = self.leg.faces_of(&other.rect).cmpeq(self.leg.faces_of(&first.rect));
            require((is_flush & stop.axis).any())?;
            moved.collisions.push(collision(other, false));
        }
        Ok(())
    }
}

/// Whether faces that the mover starts against stop it at once. One stands for all that are flush.
#[inline]
fn is_held(leg: &PackedLeg, nearby: &[Candidate], mut in_the_way: CandidateSet) -> bool {
    in_the_way.next().is_some_and(|place| leg.is_held_by(&nearby[place].rect))
}
