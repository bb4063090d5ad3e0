//! A platformer's move, made of the legs of a move among shapes. Rule numbers such as W2 refer to
//! `docs/shape-rules.md`.
//!
//! The way to the target is a *run*, across the world's up, and a *rise*.

mod air;
mod gait;
mod ground;
mod steps;

use collide_geometry::narrow::ROUNDING;
use collide_geometry::{Bounds, Placed};

use self::gait::Gait;
use crate::motion::Filter;
use crate::search::Candidate;
use crate::shape_motion::{Journey, Leg, Progress, Stop, Surroundings, checked_mover};
use crate::{DVec2, Error, MoveOptions, Moved, WalkOptions, World};

/// Works out a walk to `from.target` into `moved`.
#[expect(clippy::too_many_arguments, reason = "they are those of a move, and the walk's options")]
pub(crate) fn run<T>(
    world: &World<T>,
    body: &Candidate,
    shape: Placed<'_>,
    from: Progress,
    options: &mut MoveOptions<'_>,
    filter: &mut dyn Filter,
    moved: &mut Moved,
    walk: WalkOptions,
) -> Result<(), Error> {
    let mover = checked_mover(shape, from.at, from.target)?;
    let (up, motion) = (world.up.normal(), from.target - from.at);
    let gait = Gait::new(walk, motion.dot(up) > 0.0, mover.margin());
    let around = &mut Surroundings::new(world, body, shape, mover, options, filter);
    let journey = &mut Journey::new(around, from, gait.floor_cosine, options, moved);
    // With room for a slope of 45° either way, one search serves nearly every walk.
    let climb = up * up.perp_dot(motion);
    let slopes = Bounds::spanning(from.at - climb, from.at + climb);
    journey.begin(Bounds::spanning(from.at, from.target).union(slopes))?;
    if journey.ends_unopposed() {
        return Ok(());
    }
    Walk::new(journey, gait, motion).go()?;
    journey.finish(|journey, face| gait.is_floor(journey, face))
}

/// A walk in progress.
struct Walk<'j, 'a, 'w, 'o, T> {
    journey: &'j mut Journey<'a, 'w, 'o, T>,
    gait: Gait,
    /// The way from the start to the target.
    motion: DVec2,
    up: DVec2,
    /// The direction of the run.
    ahead: DVec2,
}

impl<'j, 'a, 'w, 'o, T> Walk<'j, 'a, 'w, 'o, T> {
    fn new(journey: &'j mut Journey<'a, 'w, 'o, T>, gait: Gait, motion: DVec2) -> Self {
        let up = journey.up;
        // A mover with no run makes up for where settling has shifted it.
        let run = match up.perp_dot(motion) {
            0.0 => up.perp_dot(journey.target - journey.at),
            run => run,
        };
        Self { journey, gait, motion, up, ahead: up.perp() * 1.0_f64.copysign(run) }
    }

    fn go(&mut self) -> Result<(), Error> {
        let rise = self.motion.dot(self.up);
        self.journey.find_faces();
        if rise <= 0.0 && self.drop_to_floor(self.journey.margin())? {
            // W2: the floor takes the rise, so nothing slides under gravity.
            self.shift(self.up * rise)?;
        } else if !self.fly()? || self.motion.dot(self.ahead) == 0.0 {
            return Ok(());
        }
        if !self.make_the_run()? {
            return Ok(());
        }
        if rise > 0.0 {
            // W7: a jump that is still below its target rises to it.
            let rest = self.up * self.to_target(self.up).max(0.0);
            self.journey.advance(Leg::new(rest, 0.0).slipping(self.motion))?;
        } else {
            self.drop_to_floor(self.gait.snap)?;
        }
        Ok(())
    }

    /// Follows the ground until the run is made or a wall ends it. Tells whether it is still a walk.
    fn make_the_run(&mut self) -> Result<bool, Error> {
        while self.to_target(self.ahead) > ROUNDING / 8.0 * self.journey.at.length() {
            let before = self.journey.at;
            if let Some(stop) = self.follow_the_ground()? {
                if !stop.is_slide_only() {
                    self.go_on_as_a_move(self.ahead * self.to_target(self.ahead), stop)?;
                    return Ok(false);
                }
                let is_walled = stop.faces.iter().any(|face| !self.journey.is_gentle(face.normal));
                if is_walled && !self.step_up()? {
                    break;
                }
            }
            // W3: only a leg that gains next to nothing counts towards the cap.
            let gain = (self.journey.at - before).dot(self.ahead);
            if self.journey.at == before
                || (gain <= self.journey.margin() && !self.journey.spend_leg())
            {
                break;
            }
        }
        Ok(true)
    }

    /// W8: after any response but slide, the rest is a move.
    fn go_on_as_a_move(&mut self, rest: DVec2, stop: Stop) -> Result<(), Error> {
        self.journey.travel(rest, rest, Some(stop))
    }

    /// How far the target still is in a direction.
    fn to_target(&self, direction: DVec2) -> f64 {
        (self.journey.target - self.journey.at).dot(direction)
    }

    /// A leg that takes no time.
    fn shift(&mut self, motion: DVec2) -> Result<Option<Stop>, Error> {
        Ok(self.journey.advance(Leg::new(motion, 0.0))?.1)
    }
}
