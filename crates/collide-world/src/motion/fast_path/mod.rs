//! The usual move, in which nothing is a close call.
//!
//! Most rules settle what happens within a skin of a corner, an overlap, a tie or a shape. A move among
//! solid boxes that stays well away from all those is simple geometry, and quicker for it. Any
//! other move is handed back, and the results are the same bit for bit either way.

mod candidate_set;
mod legs;
mod nearby;
mod report;
mod steady;
#[cfg(test)]
mod tests;
mod touching;
mod walk;

use collide_geometry::check::MAX_MAGNITUDE;
use collide_geometry::sweep::{Faces, PackedLeg, one_in_two_to_the};

use self::legs::FastMove;
use self::nearby::Nearby;
use super::check_options;
use super::selection::Selection;
use crate::search::Candidate;
use crate::{DVec2, MoveOptions, Moved, Rect, Response, World};

/// A gap up to this share of the mover's size is within every skin.
const LEAST_SKIN: f64 = one_in_two_to_the(31);
/// A gap or a depth over this share is beyond every skin, and beyond rounding.
pub(super) const MOST_SKIN: f64 = one_in_two_to_the(12);
/// For that, the mover's sides must be at least this share of every coordinate.
const LEAST_SIDE: f64 = one_in_two_to_the(32);
/// A move within this of 0 cannot rebound out of range.
const FURTHEST: f64 = MAX_MAGNITUDE / 32.0;

/// The move needs all the rules.
pub(crate) struct CloseCall;

#[inline]
fn require(condition: bool) -> Result<(), CloseCall> {
    if condition { Ok(()) } else { Err(CloseCall) }
}

/// Works out a move into `moved`, which is new or [cleared](Moved::clear). Bad input is handed back too.
#[inline(always)]
pub(crate) fn run<T>(
    world: &World<T>,
    mover: &Candidate,
    target: DVec2,
    options: &MoveOptions<'_>,
    response: Response,
    moved: &mut Moved,
) -> Result<(), CloseCall> {
    use Response::{Block, Bounce, Return, Slide};
    require(matches!(response, Block | Slide | Bounce | Return))?;
    require(mover.traits.is_box() & !mover.traits.is_dropping())?;
    let MoveOptions { by_layer, walking, corner_correction, .. } = options;
    require(by_layer.is_none() & (*corner_correction == 0.0))?;
    let leg = PackedLeg {
        start: mover.rect.pos().into(),
        target: target.into(),
        size: mover.rect.size().into(),
    };
    // A bound on every coordinate. It is a sum because a maximum could drop a NaN.
    let reach = leg.target.abs() + (leg.start.abs() + world.index.largest_coordinate());
    let reach = reach + reach.yx();
    require((reach.cmple(FURTHEST) & (reach * LEAST_SIDE + 1e-200).cmple(leg.size)).all())?;

    moved.start = Rect::from_pos_size(leg.start, leg.size);
    (moved.from, moved.is_box, moved.drops_through) =
        (leg.start.into(), true, options.drop_through);
    let selection = Selection::new(world, mover, options);
    let nearby = &mut Nearby::new(world, &selection);
    let is_short = leg.motion().abs().cmple(leg.size.max(nearby.stride)).all();
    if walking.is_some() {
        require(is_short && response == Slide && check_options(world, options).is_ok())?;
        return nearby.walk(&leg, moved);
    }
    let touched = world.last_touched(mover.slot);
    let pressed = touched & Faces::facing(leg.motion());
    if is_short || (pressed.any() & (response == Block)) {
        nearby.search(if is_short { leg.range() } else { (leg.start, leg.start) }, leg.size)?;
        if nearby.try_steady(&leg, pressed, response, moved)? {
            return Ok(());
        }
    }
    FastMove::run(nearby, is_short, &leg, reach, touched, response, moved)
}
