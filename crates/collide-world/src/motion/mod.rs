//! One move, leg by leg. Rule numbers refer to `docs/contact-rules.md`.

pub(crate) mod fast_path;
mod filter;
mod ground;
mod ledger;
mod legs;
mod scan;
mod settle;
mod sight;
mod ties;

use collide_geometry::check;
use collide_geometry::sweep::{Leg, one_in_two_to_the};

pub(crate) use self::filter::{Asking, Filter};
pub(crate) use self::ground::Sides;
use self::legs::Journey;
pub(crate) use self::scan::{Hits, Scan};
use crate::search::Candidate;
use crate::{DVec2, Error, MoveOptions, Moved, Response, World};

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

/// As [`run`], for a mover and a target that come from the user.
#[inline]
pub(crate) fn check_and_run<T>(
    world: &World<T>,
    mover: &Candidate,
    target: DVec2,
    options: &mut MoveOptions<'_>,
    filter: impl Filter,
    moved: &mut Moved,
) -> Result<(), Error> {
    check_leg(&Leg { start: mover.rect.pos(), target, size: mover.rect.size() })?;
    run(world, mover, target, options, filter, moved)?;
    // A rebound can end further out than it began.
    check::point("the end position", moved.position)?;
    Ok(())
}

/// As [`check_and_run`], with one response for every solid.
#[inline]
pub(crate) fn check_and_run_as<T>(
    world: &World<T>,
    mover: &Candidate,
    target: DVec2,
    options: &mut MoveOptions<'_>,
    mut response: Response,
    moved: &mut Moved,
) -> Result<(), Error> {
    if let Response::Custom(_) = response {
        // It may let the mover through some obstacles, and those must be remembered.
        let mut ask = |obstacle: &Candidate| response.response(obstacle);
        return check_and_run(world, mover, target, options, Asking::new(&mut ask), moved);
    }
    check_and_run(world, mover, target, options, response, moved)
}

/// Works out a move into `moved` by all the rules, and changes nothing.
#[inline(never)]
pub(crate) fn run<T>(
    world: &World<T>,
    mover: &Candidate,
    target: DVec2,
    options: &mut MoveOptions<'_>,
    mut filter: impl Filter,
    moved: &mut Moved,
) -> Result<(), Error> {
    let leg = Leg { start: mover.rect.pos(), target, size: mover.rect.size() };
    let scan = &mut Scan::new(world, mover, &leg, options.drop_through);
    moved.start = mover.rect;
    moved.collisions.0.clear();
    let window = scan.begin(&leg, &mut filter);
    let end = Journey::new(scan, &mut filter, options, moved).travel(leg, window)?;
    moved.position = settle::settle(scan, &mut filter, end);
    ground::find(scan, &mut filter, moved);
    Ok(())
}
