//! One move among shapes, leg by leg. Rule numbers such as M3 refer to `docs/shape-rules.md`.
//!
//! The mover is a point here, and each convex piece of an obstacle is the set of positions at which
//! the mover overlaps it.

mod corner;
mod faces;
mod finish;
mod ground;
mod hits;
mod inside;
mod legs;
mod listing;
mod memo;
mod one_way;
mod pieces;
mod responses;
mod search;
mod settle;

use collide_geometry::narrow::Mover;
use collide_geometry::sweep::one_in_two_to_the;
use collide_geometry::{Bounds, Placed, ShapeError, check};
use smallvec::SmallVec;

pub(crate) use self::faces::Face;
pub(crate) use self::legs::{Leg, Stop};
use self::listing::Listing;
use self::memo::Memo;
pub(crate) use self::pieces::{Piece, Surroundings};
use crate::motion::Filter;
use crate::search::Candidate;
use crate::{DVec2, Error, MoveOptions, Moved, World};

/// The least width of a mover, as a share of its path's largest coordinate.
const LEAST_WIDTH: f64 = one_in_two_to_the(37);
/// The cosine of 45.01°, which is the steepest floor of a move (M12).
const FLOOR_OF_A_MOVE: f64 = 0.706_983_357_002_373_1;

/// How far a move has got when these rules take it over (M13).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub at: DVec2,
    pub target: DVec2,
    /// The move's first direction, or that of its last rebound (M6).
    pub heading: DVec2,
    pub clock: f64,
    /// How many legs it has used.
    pub legs: u32,
}

impl Progress {
    pub fn start(at: DVec2, target: DVec2) -> Self {
        Self { at, target, heading: target - at, clock: 0.0, legs: 0 }
    }
}

/// Works out the rest of a move, and adds to the collisions that `moved` has.
pub(crate) fn run<T>(
    world: &World<T>,
    body: &Candidate,
    shape: Placed<'_>,
    from: Progress,
    options: &mut MoveOptions<'_>,
    filter: &mut dyn Filter,
    moved: &mut Moved,
) -> Result<(), Error> {
    let mover = checked_mover(shape, from.at, from.target)?;
    let around = &mut Surroundings::new(world, body, shape.at(from.at), mover, options, filter);
    let mut journey = Journey::new(around, from, FLOOR_OF_A_MOVE, options, moved);
    journey.begin(Bounds::spanning(from.at, from.target))?;
    if from.legs == 0 && journey.ends_unopposed() {
        return Ok(());
    }
    journey.travel(from.target - journey.at, from.heading, None)?;
    journey.finish(|journey, face| journey.is_gentle(face.normal))
}

/// Refuses a mover that is not convex or is too thin for its path, and a target that is no number.
pub(crate) fn checked_mover(shape: Placed<'_>, at: DVec2, to: DVec2) -> Result<Mover<'_>, Error> {
    let mover = Mover::new(shape).ok_or(ShapeError::NotConvex)?;
    check_leg(&mover, at, to)?;
    Ok(mover)
}

fn check_leg(mover: &Mover<'_>, at: DVec2, target: DVec2) -> Result<(), Error> {
    let reach = Bounds::spanning(at, check::point("target", target)?).largest_coordinate();
    if mover.size > 0.0 && mover.size >= LEAST_WIDTH * reach {
        return Ok(());
    }
    Err(Error::MoverTooThin { width: mover.size, reach })
}

/// A move in progress.
pub(crate) struct Journey<'a, 'w, 'o, T> {
    around: &'a mut Surroundings<'w, T>,
    options: &'a mut MoveOptions<'o>,
    listing: Listing<'a>,
    /// Where the mover is.
    pub at: DVec2,
    /// Where it is heading.
    pub target: DVec2,
    pub up: DVec2,
    /// The least part along `up` that the normal of a floor has.
    floor_cosine: f64,
    /// The time at which the current leg began.
    clock: f64,
    legs_left: u32,
    /// The places, among the pieces around, of the solid ones that the mover touches.
    touching: SmallVec<[usize; 8]>,
    faces: SmallVec<[Face; 8]>,
    /// The position that `touching` and `faces` were found for.
    touched_from: Option<DVec2>,
    memo: Memo,
}

impl<'a, 'w, 'o, T> Journey<'a, 'w, 'o, T> {
    pub fn new(
        around: &'a mut Surroundings<'w, T>,
        from: Progress,
        floor_cosine: f64,
        options: &'a mut MoveOptions<'o>,
        moved: &'a mut Moved,
    ) -> Self {
        moved.capped = false;
        Self {
            up: around.world.up.normal(),
            legs_left: around.world.options.max_legs.saturating_sub(from.legs),
            around,
            options,
            listing: Listing::new(moved, from.at),
            at: from.at,
            target: from.target,
            floor_cosine,
            clock: from.clock,
            touching: SmallVec::new(),
            faces: SmallVec::new(),
            touched_from: None,
            memo: Memo::default(),
        }
    }

    /// Deals with what the mover starts in. It expects to stay within the positions `range`.
    pub fn begin(&mut self, range: Bounds) -> Result<(), Error> {
        self.cover(range);
        self.shrink_what_holds_the_mover()?;
        self.settle(self.margin());
        Ok(())
    }

    /// Ends at the target if nothing is near the way there, since no rule then has anything to say.
    #[inline]
    pub fn ends_unopposed(&mut self) -> bool {
        let is_clear = self.around.is_empty_along(self.at, self.target - self.at);
        if is_clear {
            self.listing.moved.position = self.target;
        }
        is_clear
    }

    /// How deep the mover may be in a piece, or how far from one, and still be resting on it (M2).
    pub fn margin(&self) -> f64 {
        self.around.mover.margin()
    }

    /// Takes one of the move's legs, or else marks the move as capped.
    pub fn spend_leg(&mut self) -> bool {
        self.listing.moved.capped = self.legs_left == 0;
        self.legs_left = self.legs_left.saturating_sub(1);
        !self.listing.moved.capped
    }

    /// Gathers the pieces around `range` if that is small, and otherwise those around the mover.
    #[inline]
    fn cover(&mut self, range: Bounds) {
        if self.around.range.covers(range) {
            return;
        }
        let range = if self.around.is_small(range) { range } else { self.at.into() };
        if !self.around.range.covers(range) {
            self.around.gather(range);
            self.touched_from = None;
        }
    }
}
