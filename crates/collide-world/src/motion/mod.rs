//! Chooses the rules for a move, and holds those for boxes. Rule numbers refer to
//! `docs/contact-rules.md`.

mod drops;
pub(crate) mod fast_path;
mod filter;
mod ground;
mod hand_over;
mod legs;
mod report;
mod resize;
mod scan;
mod selection;
mod settle;
mod sidestep;
mod small_map;
#[cfg(test)]
mod tests;
mod ties;

use collide_geometry::check;
use collide_geometry::sweep::{Leg, one_in_two_to_the};

pub(crate) use self::filter::{Asking, Filter, ask_custom, look_up};
pub(crate) use self::ground::Sides;
use self::legs::{BoxMove, Outcome};
pub use self::resize::Anchor;
use self::scan::Hits;
pub(crate) use self::scan::Scan;
pub(crate) use self::selection::Selection;
pub(crate) use self::settle::settle_box;
pub(crate) use self::small_map::SmallMap;
use crate::narrow_phase::Collider;
use crate::search::Candidate;
use crate::shape_motion::{self, Progress};
use crate::{DVec2, Error, MoveOptions, Moved, Response, World, walk};

/// The least side of a mover, as a share of its path's largest coordinate (rule 13).
const LEAST_SIDE: f64 = one_in_two_to_the(44);

/// Refuses a target that is no valid number, or is too far away for the mover's size.
#[inline]
fn check_leg(leg: &Leg) -> Result<(), Error> {
    check::point("target", leg.target)?;
    let (reach, side) = (leg.largest_coordinate(), leg.size.min_element());
    if side > 0.0 && side >= LEAST_SIDE * reach {
        return Ok(());
    }
    Err(Error::MoverTooSmall { size: leg.size, reach })
}

/// Refuses options that no move in this world can have.
pub(crate) fn check_options<T>(world: &World<T>, options: &MoveOptions<'_>) -> Result<(), Error> {
    check::length("corner_correction", options.corner_correction)?;
    match options.walking {
        Some(_) if world.options.top_down => Err(Error::NeedsUp("walk")),
        Some(walk) => Ok(walk.check()?),
        None => Ok(()),
    }
}

/// As [`solve`], for a mover and a target that come from the user.
#[inline(always)]
pub(crate) fn check_and_solve<T>(
    world: &World<T>,
    mover: &Collider<'_>,
    target: DVec2,
    options: &mut MoveOptions<'_>,
    filter: impl Filter,
    moved: &mut Moved,
) -> Result<(), Error> {
    check_options(world, options)?;
    if let Some(rect) = mover.placed.rect() {
        check_leg(&Leg { start: rect.pos(), target, size: rect.size() })?;
    }
    solve(world, mover, target, options, filter, moved)?;
    // A rebound can end further out than it began.
    check::point("the end position", moved.position)?;
    Ok(())
}

/// As [`check_and_solve`], with the options' table by layer, or else one response for every solid.
#[inline]
pub(crate) fn check_and_solve_as<T>(
    world: &World<T>,
    mover: &Collider<'_>,
    target: DVec2,
    options: &mut MoveOptions<'_>,
    mut response: Response,
    moved: &mut Moved,
) -> Result<(), Error> {
    let table = options.by_layer;
    // A custom response may let the mover through some obstacles, which `Asking` remembers.
    if table.is_some() || matches!(response, Response::Custom(_)) {
        let mut ask = |obstacle: &Candidate| match table {
            Some(table) => look_up(table, obstacle),
            None => response.response(obstacle),
        };
        return check_and_solve(world, mover, target, options, Asking::new(&mut ask), moved);
    }
    check_and_solve(world, mover, target, options, response, moved)
}

/// Works out a move or a walk of any shape into `moved` by all the rules, and changes nothing.
#[inline(never)]
pub(crate) fn solve<T>(
    world: &World<T>,
    mover: &Collider<'_>,
    target: DVec2,
    options: &mut MoveOptions<'_>,
    mut filter: impl Filter,
    moved: &mut Moved,
) -> Result<(), Error> {
    let (body, start) = (&mover.candidate, mover.placed.pos());
    (moved.start, moved.from, moved.drops_through) = (body.rect, start, options.drop_through);
    moved.is_box = body.traits.is_box();
    moved.clear();
    let mut progress = Progress::start(start, target);
    if let Some(walking) = options.walking {
        return walk::run(
            world,
            body,
            mover.placed,
            progress,
            options,
            &mut filter,
            moved,
            walking,
        );
    }
    if moved.is_box {
        let leg = Leg { start, target, size: body.rect.size() };
        let scan = &mut Scan::of(world, Selection::new(world, body, options), &leg);
        let window = scan.begin(&leg, &mut filter);
        let outcome = BoxMove::new(scan, &mut filter, options, moved).travel(leg, window)?;
        match outcome {
            Outcome::HandOver(so_far) => progress = so_far,
            Outcome::EndsAt(end) => {
                moved.position = settle::settle(scan, &mut filter, end);
                ground::find(scan, &mut filter, moved);
                return Ok(());
            }
        }
    }
    shape_motion::run(world, body, mover.placed, progress, options, &mut filter, moved)
}
