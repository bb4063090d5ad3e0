//! Solids that carry and push actors.

use std::mem::MaybeUninit;

use ::collide_world::{ActorFilter, Error, Id, MovedSolid, Obstacle, Response, World};

use super::callbacks::Callbacks;
use super::item::collide_item;
use super::move_options::{MoveRequest, collide_move_options};
use super::{collide_world, write};
use crate::arguments::{answer, array};
use crate::result::{Buffers, collide_result};
use crate::status::{Failure, Fallible, collide_status};
use crate::values::{collide_span, collide_vec2};

/// The actors that a moving solid acted on, as lists of `collide_item` in the order of adding.
#[repr(C)]
pub struct collide_moved_solid {
    /// Those that stood on the solid, or on an actor that it moved.
    pub carried: collide_span,
    /// Those that were in the way of the solid, or of an actor that it pushed, and are not carried.
    pub pushed: collide_span,
    /// Those that the solid itself still overlaps, or has passed, because they could not give way.
    pub crushed: collide_span,
}

/// Runs `go` with the filter that C's options ask for, and keeps its outcome in `result`.
unsafe fn move_with_filter(
    world: *mut collide_world,
    options: *const collide_move_options,
    result: *mut collide_result,
    go: impl FnOnce(&mut World<u64>, ActorFilter<'_, u64>) -> Result<MovedSolid, Error>,
) -> Fallible<*const collide_moved_solid> {
    let request = unsafe { MoveRequest::read(options) }?;
    if !request.is_only_a_filter() {
        return Err(Failure::invalid(
            "a solid takes only the options response, by_layer and filter",
        ));
    }
    let (mut world, mut buffers) = unsafe { (write(world)?, Buffers::of(result)?) };
    let (callbacks, lender) = (Callbacks::of(&request), world.lender());
    let mut ask = |world: &World<u64>, actor: Id, other: &Obstacle<'_, u64>| {
        // A custom response makes the world undo the whole call.
        let answer = lender.lend(world, || callbacks.filter(world, actor.to_bits(), other));
        answer.unwrap_or(Response::Custom(0))
    };
    let filter = match (request.given.filter, &request.by_layer) {
        (Some(_), _) => ActorFilter::Function(&mut ask),
        (None, Some(table)) => ActorFilter::ByLayer(table),
        (None, None) => ActorFilter::Response(request.response),
    };
    let outcome = go(&mut world, filter);
    let moved = callbacks.finish(outcome)?;
    let mut list = |actors| collide_item::list(&world, &mut buffers, actors);
    let (carried, pushed, crushed) =
        (list(moved.carried)?, list(moved.pushed)?, list(moved.crushed)?);
    Ok(buffers.one(collide_moved_solid { carried, pushed, crushed }))
}

/// Moves a body the whole way to `target`, along the axis of `up` first. It carries the actors that
/// stand on it and pushes those in its path, and none is forced through anything. A one-way body
/// lifts, but never pushes sideways or down, or crushes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move_solid(
    world: *mut collide_world,
    id: u64,
    target: collide_vec2,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved_solid>>,
) -> collide_status {
    unsafe { collide_world_move_solid_with(world, id, target, std::ptr::null(), result, moved) }
}

/// As `collide_world_move_solid`, where `response`, `by_layer` or `filter` of the options say what
/// stops the actors that it moves. Any other option is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move_solid_with(
    world: *mut collide_world,
    id: u64,
    target: collide_vec2,
    options: *const collide_move_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved_solid>>,
) -> collide_status {
    answer("moved", moved, || unsafe {
        move_with_filter(world, options, result, |world, filter| {
            world.move_solid_with(Id::from_bits(id), target, filter)
        })
    })
}

/// Moves `count` bodies and tile layers by one step as one solid, so that a rider on several is
/// carried once. It carries sideways or down only an actor whose floor is among them, and lifts any
/// that stands on one. The options are as for `collide_world_move_solid_with`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move_solids(
    world: *mut collide_world,
    ids: *const u64,
    count: usize,
    by: collide_vec2,
    options: *const collide_move_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved_solid>>,
) -> collide_status {
    answer("moved", moved, || unsafe {
        let ids: Vec<Id> = array("ids", ids, count)?.iter().map(|&id| Id::from_bits(id)).collect();
        move_with_filter(world, options, result, |world, filter| {
            world.move_solids_with(&ids, by, filter)
        })
    })
}
