//! Solids that carry and push actors.

use std::mem::MaybeUninit;

use ::collide_world::Id;

use super::item::collide_item;
use super::{collide_world, write};
use crate::arguments::answer;
use crate::result::{Buffers, collide_result};
use crate::status::collide_status;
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
    answer("moved", moved, || {
        let (mut world, mut buffers) = unsafe { (write(world)?, Buffers::of(result)?) };
        let moved = world.move_solid(Id::from_bits(id), target)?;
        let mut list = |actors| collide_item::list(&world, &mut buffers, actors);
        let (carried, pushed, crushed) =
            (list(moved.carried)?, list(moved.pushed)?, list(moved.crushed)?);
        Ok(buffers.one(collide_moved_solid { carried, pushed, crushed }))
    })
}
