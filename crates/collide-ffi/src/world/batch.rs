//! Many moves in one call.

use std::mem::MaybeUninit;
use std::ptr;

use ::collide_world::{DVec2, Error, Id, Move, Moved, SubjectRef, World};

use super::item::collide_item;
use super::move_options::{MoveRequest, collide_move_options};
use super::response::collide_collision;
use super::shapes::collide_placed;
use super::{collide_world, write};
use crate::arguments::{answer, array, flag};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result, reset};
use crate::status::{Failure, Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// The moves of a batch, as arrays with an entry for each.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_moves {
    pub struct_size: u32,
    /// 1 if each of `targets` is a step from where its mover is when its turn comes.
    pub by_steps: u32,
    pub count: usize,
    /// The bodies to move. A row whose id is 0 takes its mover from `shapes`, and NULL is all 0.
    pub ids: *const u64,
    /// Movers that are not in the world, such as bullets. No other move meets them. May be NULL.
    pub shapes: *const collide_placed,
    pub targets: *const collide_vec2,
    /// An item that each move leaves out, such as its owner, where the id is not 0. May be NULL.
    pub ignore: *const collide_item,
}

defaults!(collide_moves {
    by_steps: 0,
    count: 0,
    ids: ptr::null(),
    shapes: ptr::null(),
    targets: ptr::null(),
    ignore: ptr::null(),
});

/// The outcome of many moves.
#[repr(C)]
pub struct collide_batch {
    /// A list of `collide_vec2`: where each move ended.
    pub positions: collide_span,
    /// A list of `bool`: whether each move ended on a floor.
    pub on_floor: collide_span,
    /// A list of `collide_collision`, in order, each with the index of its move.
    pub collisions: collide_span,
    /// Lists of `bool`: whether each move ended against a ceiling, and against a wall.
    pub on_ceiling: collide_span,
    pub on_wall: collide_span,
}

/// The memory that a batch reuses.
#[derive(Default)]
struct Lists {
    /// Copies of the arguments, which may be an earlier call's lists in this very result object.
    ids: Vec<u64>,
    targets: Vec<collide_vec2>,
    outcomes: Outcomes,
}

#[derive(Default)]
struct Outcomes {
    positions: Vec<DVec2>,
    on_floor: Vec<bool>,
    on_ceiling: Vec<bool>,
    on_wall: Vec<bool>,
    collisions: Vec<collide_collision>,
}

impl Outcomes {
    fn reset(&mut self, count: usize) -> Fallible {
        self.collisions.clear();
        reset(&mut self.positions, count)?;
        let flags = [&mut self.on_floor, &mut self.on_ceiling, &mut self.on_wall];
        flags.into_iter().try_for_each(|list| reset(list, count).map(drop))
    }

    #[inline]
    fn keep(&mut self, world: &World<u64>, mover: usize, moved: &Moved) -> Result<(), Error> {
        self.positions.push(moved.position);
        self.on_floor.push(moved.on_floor);
        self.on_ceiling.push(moved.on_ceiling);
        self.on_wall.push(moved.on_wall);
        self.collisions.try_reserve(moved.collisions().len())?;
        self.collisions.extend(collide_collision::all_of(world, mover, moved));
        Ok(())
    }

    fn spans(&self) -> collide_batch {
        collide_batch {
            positions: collide_span::of(&self.positions),
            on_floor: collide_span::of(&self.on_floor),
            collisions: collide_span::of(&self.collisions),
            on_ceiling: collide_span::of(&self.on_ceiling),
            on_wall: collide_span::of(&self.on_wall),
        }
    }
}

/// Fills a `collide_moves` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_moves_init(
    moves: *mut collide_moves,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(moves, size) })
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
    let moves = collide_moves { count, ids, targets, ..options::with_defaults() };
    unsafe { collide_world_move_many_with(world, &moves, options, result, batch) }
}

/// As `collide_world_move_many`, with steps, movers that are not in the world, or an item for each
/// move to ignore. Options that have `walk` make every move a walk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move_many_with(
    world: *mut collide_world,
    moves: *const collide_moves,
    options: *const collide_move_options,
    result: *mut collide_result,
    batch: Option<&mut MaybeUninit<*const collide_batch>>,
) -> collide_status {
    answer("batch", batch, || {
        let (given, request) = unsafe { (options::read(moves)?, MoveRequest::read(options)?) };
        if request.has_callbacks() {
            return Err(Failure::invalid("a batch takes a built-in response, and no callbacks"));
        }
        let (count, by_steps) = (given.count, flag("by_steps", given.by_steps)?);
        let id_count = if given.ids.is_null() && !given.shapes.is_null() { 0 } else { count };
        let shape_count = if given.shapes.is_null() { 0 } else { count };
        let shapes = unsafe { array("shapes", given.shapes, shape_count) }?;
        let ignore = unsafe { collide_item::read_rows(given.ignore, count) }?;

        let (mut world, mut buffers) = unsafe { (write(world)?, Buffers::of(result)?) };
        let Lists { ids, targets, outcomes } = buffers.take();
        let given_ids = unsafe { array("ids", given.ids, id_count) }?;
        let given_targets = unsafe { array("targets", given.targets, count) }?;
        reset(ids, id_count)?.extend(given_ids);
        reset(targets, count)?.extend(given_targets);
        outcomes.reset(count)?;

        let rows = targets.iter().enumerate().map(|(row, &goal)| {
            let mover: SubjectRef<'_> = match (ids.get(row).copied().unwrap_or(0), shapes.get(row))
            {
                (0, Some(shape)) => unsafe { shape.borrow() }.into(),
                (id, _) => Id::from_bits(id).into(),
            };
            let one = if by_steps { Move::by(mover, goal) } else { Move::to(mover, goal) };
            one.ignore(ignore.get(row).copied().flatten())
        });
        let keep = |world: &_, mover, moved: &_| outcomes.keep(world, mover, moved);
        world.move_many_each(rows, request.options()?, request.response, keep)?;
        let spans = outcomes.spans();
        Ok(buffers.one(spans))
    })
}
