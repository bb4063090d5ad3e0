//! Follows a usual move from leg to leg.

use std::ops::ControlFlow::{self, Break, Continue};

use collide_geometry::sweep::{Axis, Course, F64x2, Faces, Stop, one_in_two_to_the};

use super::nearby::{MARGIN, Nearby};
use super::places::Places;
use super::touching::Touching;
use super::{CloseCall, MOST_SKIN, require};
use crate::motion::ground::better_floor;
use crate::search::Candidate;
use crate::{Collision, Moved, Rect, Response};

/// A slide needs at most three legs, and few rebounds need more.
const MOST_LEGS: u32 = 4;
/// A few ulps, as a share of a coordinate.
const ROUNDING: f64 = one_in_two_to_the(48);

pub(super) struct Trip<'a, T> {
    nearby: Nearby<'a, T>,
    /// Whether `nearby` is complete for the current leg.
    is_searched: bool,
    /// The current leg.
    course: Course,
    /// No coordinate is larger.
    reach: F64x2,
    response: Response,
    /// The faces that the leg is thought to start against.
    touched: Faces,
    /// The face opposite to the last one hit, which could wedge the mover (rule 9).
    wedging: Faces,
    legs_done: u32,
    clock: f64,
}

/// How a leg ends.
enum End {
    Stopped(Stop, Touching),
    AtTarget(Touching),
    /// So near to its start that a search along it is not enough.
    TooSoon,
}

impl<'a, T> Trip<'a, T> {
    #[inline(always)]
    pub fn new(
        nearby: Nearby<'a, T>,
        course: Course,
        reach: F64x2,
        touched: Faces,
        response: Response,
    ) -> Self {
        let (is_searched, wedging) = (false, Faces::NONE);
        Self {
            nearby,
            is_searched,
            course,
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
        let facing = Faces::facing(self.course.motion());
        let (position, touching) = match self.find_end(facing)? {
            End::AtTarget(touching) => (self.course.target, touching),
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
                    self.response.next_target(stop.axis, stop.touch, self.course.target)
                {
                    (self.course.start, self.course.target) = (stop.touch, target);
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
        let (mover, world) = (Rect::from_pos_size(position, self.course.size), self.nearby.world);
        let floors = touching.floors.map(|place| &self.nearby.found[place]);
        let floor = floors.reduce(|a, b| better_floor(&mover, world.up, a, b));
        world.sides.write(moved, touching.faces, floor);
        Ok(Break(()))
    }

    #[inline(always)]
    fn find_end(&mut self, facing: Faces) -> Result<End, CloseCall> {
        let (course, nearby) = (&self.course, &mut self.nearby);
        let (speed, stride) = (course.motion().abs(), course.size.max(nearby.world.stride()));
        let is_pressed = (self.touched & facing).any();
        if !self.is_searched {
            self.is_searched = speed.cmple(stride).all();
            if self.is_searched {
                nearby.search(course.range(), course.size)?;
            } else if is_pressed {
                nearby.search((course.start, course.start), course.size)?;
            }
        }
        if is_pressed {
            let touching = nearby.touching(course, course.start, facing)?;
            if is_held(course, &nearby.found, touching.in_the_way) {
                return Ok(End::Stopped(
                    course.stop_at_once((touching.faces & facing).axes()),
                    touching,
                ));
            }
        }

        let first = match self.is_searched {
            true => nearby.first_on(course),
            false => nearby.search_along(course, stride.max_element())?,
        };
        // On a leg that is all but parallel to an axis, rounding decides what comes first.
        let is_still = speed.cmpeq(0.0);
        let drift = speed * self.reach * (ROUNDING / MOST_SKIN);
        require((drift.cmple(speed.yx() * course.size) | is_still.yx()).all())?;

        let stop =
            nearby.found.get(first.place).map(|obstacle| course.stop(&obstacle.rect, first.axis));
        let position = stop.map_or(course.target, |stop| stop.touch);
        let has_left = (course.size * MARGIN).cmplt((position - course.start).abs());
        if !self.is_searched && !(has_left | is_still).all() {
            return Ok(End::TooSoon);
        }
        let touching = nearby.touching(course, position, facing)?;
        let Some(stop) = stop else { return Ok(End::AtTarget(touching)) };
        let face = Faces::on(first.axis, course.motion().cmplt(0.0));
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
        let (course, nearby) = (&self.course, &self.nearby);
        for axis in Axis::BOTH {
            let tied = nearby.touching(course, course.start, facing.on_axis(axis))?.in_the_way;
            require(is_held(course, &nearby.found, tied))?;
            if axis == Axis::Y || self.response.acts_on_both_axes() {
                self.report(&course.stop_at_once(axis.only()), tied, axis == Axis::Y, moved)?;
            }
        }
        Ok(())
    }

    /// Reports faces that are flush with each other, in the order of adding.
    #[inline(always)]
    fn report(
        &self,
        stop: &Stop,
        mut tied: Places,
        ends_leg: bool,
        moved: &mut Moved,
    ) -> Result<(), CloseCall> {
        let normal = stop.axis.select(-self.course.motion().signum(), 0.0.into());
        let collision = |obstacle: &Candidate, ends_leg| Collision {
            other: obstacle.item(),
            normal: normal.into(),
            touch: stop.touch.into(),
            distance: stop.fraction,
            time: self.clock,
            response: self.response,
            overlaps: false,
            ends_leg,
        };
        let first = tied.take_first_added(&self.nearby.found).ok_or(CloseCall)?;
        moved.collisions.0.push(collision(first, ends_leg));
        while let Some(other) = tied.take_first_added(&self.nearby.found) {
            let is_flush =
                self.course.faces_of(&other.rect).cmpeq(self.course.faces_of(&first.rect));
            require((is_flush & stop.axis).any())?;
            moved.collisions.0.push(collision(other, false));
        }
        Ok(())
    }
}

/// Whether faces that the mover starts against stop it at once. One stands for all that are flush.
#[inline(always)]
fn is_held(course: &Course, nearby: &[Candidate], mut in_the_way: Places) -> bool {
    in_the_way.next().is_some_and(|place| course.is_held_by(&nearby[place].rect))
}
