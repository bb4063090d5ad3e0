//! One move.

use std::mem::MaybeUninit;

use ::collide_world::{DVec2, Id, Moved, Response, World};

use super::callbacks::Callbacks;
use super::item::{collide_item, subject};
use super::move_options::{MoveRequest, collide_move_options, collide_walk_options};
use super::response::collide_collision;
use super::shapes::{Figure, collide_placed};
use super::{collide_world, read, write};
use crate::arguments::{answer, required};
use crate::options;
use crate::result::{Buffers, collide_result, refill};
use crate::status::{COLLIDE_OK, Fallible, collide_status, run};
use crate::values::{collide_rect, collide_span, collide_vec2};

/// Where a move ended, what it met, and what the mover touches there.
#[repr(C)]
pub struct collide_moved {
    /// The mover before the move: the box, or another shape's bounds.
    pub start: collide_rect,
    /// The mover's position after it.
    pub position: collide_vec2,
    /// A list of `collide_collision`, in the order in which they happened.
    pub collisions: collide_span,
    /// What it stands on: the flattest floor, then that with the longest contact, then the first added.
    pub floor: collide_item,
    /// A face that points up would stop the mover at `position`.
    pub on_floor: bool,
    /// A face that points down would.
    pub on_ceiling: bool,
    /// A face that points to either side would, or in a top-down world any face.
    pub on_wall: bool,
    /// The move ran out of legs, and the mover stayed at its last contact.
    pub capped: bool,
    /// The ceiling and the wall that it touches, each chosen as `floor` is.
    pub ceiling: collide_item,
    pub wall: collide_item,
    /// The unit vectors that point out of `floor` and of `wall`, or {0, 0} where there is none.
    pub floor_normal: collide_vec2,
    pub wall_normal: collide_vec2,
    /// The mover's position before the move.
    pub start_position: collide_vec2,
    /// A list of `collide_vec2`: the mover's position at the start, at each turn and at the end.
    pub path: collide_span,
}

/// What a result holds of one move. As one buffer, it is looked up once.
#[derive(Default)]
struct KeptMove {
    collisions: Vec<collide_collision>,
    path: Vec<DVec2>,
    moved: Option<collide_moved>,
}

#[inline]
fn keep(
    buffers: &mut Buffers,
    world: &World<u64>,
    moved: &Moved,
) -> Fallible<*const collide_moved> {
    let kept = buffers.take::<KeptMove>();
    let collisions = refill(&mut kept.collisions, collide_collision::all_of(world, 0, moved))?;
    let path = refill(&mut kept.path, moved.path())?;
    Ok(kept.moved.insert(collide_moved {
        start: moved.start.into(),
        position: moved.position.into(),
        collisions,
        floor: collide_item::or_none(world, moved.floor),
        on_floor: moved.on_floor,
        on_ceiling: moved.on_ceiling,
        on_wall: moved.on_wall,
        capped: moved.capped,
        ceiling: collide_item::or_none(world, moved.ceiling),
        wall: collide_item::or_none(world, moved.wall),
        floor_normal: moved.floor_normal.unwrap_or_default().into(),
        wall_normal: moved.wall_normal.unwrap_or_default().into(),
        start_position: kept.path[0].into(),
        path,
    }))
}

/// Works out a move with any options. The mover is as for [`subject`].
#[inline]
fn check(
    world: &World<u64>,
    id: u64,
    figure: Option<&Figure>,
    target: collide_vec2,
    request: &MoveRequest,
) -> Fallible<Moved> {
    let (mover, mut options) = (subject(id, figure)?, request.options()?);
    if !request.has_callbacks() {
        return Ok(world.check_move_as(mover, target, options, request.response)?);
    }
    let callbacks = Callbacks::of(request);
    let mut ask_custom = |_, collision: &_, target| callbacks.custom(world, collision, target);
    if request.given.custom.is_some() {
        options = options.custom(&mut ask_custom);
    }
    let moved = match request.given.filter {
        None => world.check_move_as(mover, target, options, request.response),
        Some(_) => world.check_move_with(mover, target, options, |other| {
            callbacks.filter(world, id, other).unwrap_or(Response::Block)
        }),
    };
    callbacks.finish(moved)
}

/// Moves a body towards `target`, testing its whole path. The outcome is kept in `result`.
///
/// A box with a side of 0, or under 2^-44 of its path's largest coordinate, is refused. Another shape
/// must be convex, with a least width of at least 2^-37 of that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move(
    world: *mut collide_world,
    id: u64,
    target: collide_vec2,
    options: *const collide_move_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved>>,
) -> collide_status {
    answer("moved", moved, || {
        let request = unsafe { MoveRequest::read(options) }?;
        if request.has_callbacks() {
            // Callbacks may query the world, so it is only read until they are done.
            let world = read(unsafe { world.as_ref() })?;
            let moved = check(&world, id, None, target, &request)?;
            let (mut buffers, mut world) = (unsafe { Buffers::of(result) }?, world.upgrade()?);
            let kept = keep(&mut buffers, &world, &moved)?;
            world.commit(Id::from_bits(id), &moved)?;
            return Ok(kept);
        }
        let (mut world, mut buffers) = unsafe { (write(world)?, Buffers::of(result)?) };
        let (mover, options) = (subject(id, None)?, request.options()?);
        let outcome = world.check_move_as(mover, target, options, request.response);
        // A `Moved` is large, so it is read where it lies: each `?` on it would copy it.
        let moved = outcome.as_ref().map_err(Clone::clone)?;
        let kept = keep(&mut buffers, &world, moved)?;
        world.commit(Id::from_bits(id), moved)?;
        Ok(kept)
    })
}

/// `collide_world_move` as a character's walk, which follows the ground and does not slide on it.
/// For a filter or other options, make a move whose options have `walk`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_walk(
    world: *mut collide_world,
    id: u64,
    target: collide_vec2,
    options: *const collide_walk_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved>>,
) -> collide_status {
    let defaults = options::with_defaults::<collide_walk_options>();
    let walk = if options.is_null() { &defaults } else { options };
    let options = collide_move_options { walk, ..options::with_defaults() };
    unsafe { collide_world_move(world, id, target, &options, result, moved) }
}

/// The arguments of `collide_world_move`, and its outcome. This struct never changes.
#[repr(C)]
pub struct collide_move_call {
    pub id: u64,
    pub target: collide_vec2,
    pub world: *mut collide_world,
    pub options: *const collide_move_options,
    pub result: *mut collide_result,
    /// Written on success.
    pub moved: *const collide_moved,
}

/// `collide_world_move`, for bindings to languages in which each argument of a call takes time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move_packed(call: *mut collide_move_call) -> collide_status {
    // No reference to `call` is held over the move, since a callback may use the same struct.
    let Some(&collide_move_call { id, target, world, options, result, .. }) =
        (unsafe { call.as_ref() })
    else {
        return run(|| required("call", None));
    };
    let mut moved = MaybeUninit::uninit();
    let status =
        unsafe { collide_world_move(world, id, target, options, result, Some(&mut moved)) };
    if status == COLLIDE_OK {
        // SAFETY: a call that succeeds has written its out-parameter.
        unsafe { (*call).moved = moved.assume_init() };
    }
    status
}

/// What `collide_world_move` would do. The mover is the body `id` if `rect` is NULL, the free
/// rectangle `rect` if `id` is 0, and otherwise that body as if it had that rectangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_check_move(
    world: Option<&collide_world>,
    id: u64,
    rect: *const collide_rect,
    target: collide_vec2,
    options: *const collide_move_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved>>,
) -> collide_status {
    let placed = unsafe { collide_placed::of_rect(rect) };
    let placed = collide_placed::pointer(&placed);
    unsafe { collide_world_check_move_shape(world, id, placed, target, options, result, moved) }
}

/// As `collide_world_check_move`, with any shape in the place of the rectangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_check_move_shape(
    world: Option<&collide_world>,
    id: u64,
    placed: *const collide_placed,
    target: collide_vec2,
    options: *const collide_move_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved>>,
) -> collide_status {
    answer("moved", moved, || {
        let (figure, request) = unsafe { (Figure::read(placed), MoveRequest::read(options)?) };
        let world = read(world)?;
        let moved = check(&world, id, figure.as_ref(), target, &request)?;
        keep(&mut *unsafe { Buffers::of(result) }?, &world, &moved)
    })
}
