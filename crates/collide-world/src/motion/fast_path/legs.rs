//! Follows a usual move from leg to leg.

use std::ops::ControlFlow::{self, Break, Continue};

use collide_geometry::sweep::{Axis, F64x2, Faces, PackedLeg, Stop, one_in_two_to_the};

use super::nearby::{MARGIN, Nearby};
use super::report::Contact;
use super::touching::Touching;
use super::{CloseCall, MOST_SKIN, require};
use crate::{Moved, Response};

/// A slide needs at most three legs, and few rebounds need more.
const MOST_LEGS: u32 = 4;
/// A few ulps, as a share of a coordinate.
const ROUNDING: f64 = one_in_two_to_the(48);

pub(super) struct FastMove<'a, 'w, T> {
    nearby: &'a mut Nearby<'w, T>,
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

impl<'a, 'w, T> FastMove<'a, 'w, T> {
    /// Works out the whole move. `is_searched` tells that `nearby` is complete for `leg`.
    #[inline(never)]
    pub fn run(
        nearby: &'a mut Nearby<'w, T>,
        is_searched: bool,
        leg: &PackedLeg,
        reach: F64x2,
        touched: Faces,
        response: Response,
        moved: &mut Moved,
    ) -> Result<(), CloseCall> {
        let (leg, wedging, legs_done, clock) = (*leg, Faces::NONE, 0, 0.0);
        let mut this =
            Self { nearby, is_searched, leg, reach, response, touched, wedging, legs_done, clock };
        while this.follow_leg(moved)?.is_continue() {}
        Ok(())
    }

    /// Follows the current leg, and then sets up the next or finishes `moved`.
    #[inline(always)]
    fn follow_leg(&mut self, moved: &mut Moved) -> Result<ControlFlow<()>, CloseCall> {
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
                    report_corner(self.nearby, self.leg, self.contact(stop), facing, moved)?;
                } else {
                    self.nearby.report(
                        &self.leg,
                        &self.contact(stop),
                        touching.in_the_way,
                        true,
                        moved,
                    )?;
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
        self.nearby.finish(position, self.leg.size, touching.faces, touching.all, moved)?;
        Ok(Break(()))
    }

    #[inline(always)]
    fn find_end(&mut self, facing: Faces) -> Result<End, CloseCall> {
        let (leg, nearby) = (&self.leg, &mut *self.nearby);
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
            if nearby.holds(leg, touching.in_the_way) {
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

    #[inline]
    fn contact(&self, stop: Stop) -> Contact {
        Contact { stop, time: self.clock, response: self.response }
    }
}

/// Reports the faces that hold a mover in an inner corner, y before x (rule 7).
#[cold]
fn report_corner<T>(
    nearby: &Nearby<'_, T>,
    leg: PackedLeg,
    contact: Contact,
    facing: Faces,
    moved: &mut Moved,
) -> Result<(), CloseCall> {
    for axis in Axis::BOTH {
        let tied = nearby.touching(&leg, leg.start, facing.on_axis(axis))?.in_the_way;
        require(nearby.holds(&leg, tied))?;
        if axis == Axis::Y || contact.response.acts_on_both_axes() {
            let contact = Contact { stop: leg.stop_at_once(axis.only()), ..contact };
            nearby.report(&leg, &contact, tied, axis == Axis::Y, moved)?;
        }
    }
    Ok(())
}
