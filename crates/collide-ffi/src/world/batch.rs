//! Many moves in one call.

use std::mem::MaybeUninit;

use ::collide_world::{DVec2, Id, Rect};

use super::moves::collide_move_options;
use super::response::collide_collision;
use super::{collide_world, write};
use crate::arguments::{array, required};
use crate::options;
use crate::result::{Buffers, collide_result};
use crate::status::{Failure, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// The outcome of many moves.
#[repr(C)]
pub struct collide_batch {
    /// A list of `collide_vec2`: where each move ended.
    pub positions: collide_span,
    /// A list of `bool`: whether each move ended on a floor.
    pub on_floor: collide_span,
    /// A list of `collide_collision`, in order, each with the index of its move.
    pub collisions: collide_span,
}

/// The memory that a batch reuses.
#[derive(Default)]
struct Lists {
    moves: Vec<(Id, collide_vec2)>,
    undo: Vec<(Id, Rect)>,
    positions: Vec<DVec2>,
    on_floor: Vec<bool>,
    collisions: Vec<collide_collision>,
}

/// Makes `count` moves in order, as that many calls of `collide_world_move` would. The options may
/// have no callbacks. On any failure nobody moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move_many(
    world: *mut collide_world,
    ids: *const u64,
    targets: *const collide_vec2,
    count: usize,
    options: *const collide_move_options,
    result: *mut collide_result,
    batch: Option<&mut MaybeUninit<*const collide_batch>>,
) -> collide_status {
    run(|| {
        let (given, out) = (options::read(options)?, required("batch", batch)?);
        if given.has_callbacks() {
            return Err(Failure::invalid("a batch takes a built-in response, and no callbacks"));
        }
        let ids = array("ids", ids, count)?.iter().map(|&id| Id::from_bits(id));
        let given_moves = ids.zip(array("targets", targets, count)?.iter().copied());
        let (mut world, mut buffers) = (write(world)?, Buffers::of(result)?);
        let Lists { moves, undo, positions, on_floor, collisions } = buffers.take();
        // Copied, since they may be an earlier call's lists in this very result object.
        moves.clear();
        moves.extend(given_moves);

        let (options, response) = given.plain()?;
        positions.clear();
        on_floor.clear();
        collisions.clear();
        world.move_each(
            moves.iter().copied(),
            options,
            response,
            undo,
            |world, mover, moved| {
                positions.push(moved.position);
                on_floor.push(moved.on_floor);
                collisions.extend(collide_collision::all_of(world, mover, moved));
            },
        )?;
        let spans = collide_batch {
            positions: collide_span::of(positions),
            on_floor: collide_span::of(on_floor),
            collisions: collide_span::of(collisions),
        };
        out.write(buffers.one(spans));
        Ok(())
    })
}
