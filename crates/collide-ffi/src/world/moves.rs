//! One move.

use std::cell::OnceCell;
use std::ffi::c_void;
use std::mem::MaybeUninit;

use ::collide_world::{Id, MoveOptions, Moved, Response, Subject, World};

use super::callbacks::{Callbacks, collide_custom, collide_filter};
use super::item::{collide_item, subject};
use super::response::{COLLIDE_RESPONSE_SLIDE, collide_collision, collide_response, decode};
use super::{collide_world, read, unused, write};
use crate::arguments::{flag, required};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{COLLIDE_OK, Fallible, collide_status, run};
use crate::values::{collide_rect, collide_span, collide_vec2};

/// The options of a move.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_move_options {
    pub struct_size: u32,
    /// With no filter, the response for every solid: `COLLIDE_RESPONSE_SLIDE` by default. Sensors are passed.
    pub response: collide_response,
    /// 1 to ignore one-way bodies and tiles.
    pub drop_through: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Decides each obstacle's response, or NULL.
    pub filter: collide_filter,
    /// Needed for `COLLIDE_RESPONSE_CUSTOM`, and otherwise NULL.
    pub custom: collide_custom,
    /// Passed to both callbacks.
    pub context: *mut c_void,
}

defaults!(collide_move_options {
    response: COLLIDE_RESPONSE_SLIDE,
    drop_through: 0,
    reserved: 0,
    filter: None,
    custom: None,
    context: std::ptr::null_mut(),
});

impl collide_move_options {
    #[inline]
    pub(super) fn has_callbacks(&self) -> bool {
        self.filter.is_some() || self.custom.is_some()
    }

    /// All but the callbacks.
    #[inline]
    pub(super) fn plain<'a>(&self) -> Fallible<(MoveOptions<'a>, Response)> {
        unused(self.reserved)?;
        let drop_through = flag("drop_through", self.drop_through)?;
        Ok((MoveOptions::default().drop_through(drop_through), decode("response", self.response)?))
    }

    #[inline]
    unsafe fn check(
        &self,
        world: &World<u64>,
        mover: Subject,
        to: collide_vec2,
    ) -> Fallible<Moved> {
        let Self { filter, custom, context, .. } = *self;
        let callbacks = Callbacks { world, filter, custom, context, failure: OnceCell::new() };
        let mut ask_custom = |_, collision: &_, target| callbacks.custom(collision, target);
        let (mut options, response) = self.plain()?;
        if custom.is_some() {
            options = options.custom(&mut ask_custom);
        }
        let moved = match filter {
            None => world.check_move_as(mover, to, options, response),
            Some(_) => world.check_move_with(mover, to, options, |other| callbacks.filter(other)),
        };
        callbacks.failure.into_inner().map_or_else(|| Ok(moved?), Err)
    }
}

/// Where a move ended, what it met, and what the mover touches there.
#[repr(C)]
pub struct collide_moved {
    /// The mover before the move.
    pub start: collide_rect,
    /// The mover's position after it.
    pub position: collide_vec2,
    /// A list of `collide_collision`, in the order in which they happened.
    pub collisions: collide_span,
    /// What it stands on: the floor with the longest contact, and of those the first added.
    pub floor: collide_item,
    /// A face that points up would stop the mover at `position`.
    pub on_floor: bool,
    /// A face that points down would.
    pub on_ceiling: bool,
    /// A face that points to either side would.
    pub on_wall: bool,
    /// The move ran out of legs, and the mover stayed at its last contact.
    pub capped: bool,
}

#[inline]
fn keep(buffers: &mut Buffers, world: &World<u64>, moved: &Moved) -> *const collide_moved {
    let collisions = buffers.list(collide_collision::all_of(world, 0, moved));
    buffers.one(collide_moved {
        start: moved.start.into(),
        position: moved.position.into(),
        collisions,
        floor: moved.floor.map(|floor| collide_item::of(world, floor)).unwrap_or_default(),
        on_floor: moved.on_floor,
        on_ceiling: moved.on_ceiling,
        on_wall: moved.on_wall,
        capped: moved.capped,
    })
}

/// Fills a `collide_move_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_move_options_init(
    options: *mut collide_move_options,
    size: usize,
) -> collide_status {
    run(|| options::init(options, size))
}

/// Moves a body towards `target`, testing its whole path. The outcome is kept in `result`.
///
/// A mover with a side of 0, or under 2^-44 of its path's largest coordinate, is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_move(
    world: *mut collide_world,
    id: u64,
    target: collide_vec2,
    options: *const collide_move_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved>>,
) -> collide_status {
    run(|| {
        let (id, given, out) =
            (Id::from_bits(id), options::read(options)?, required("moved", moved)?);
        if !given.has_callbacks() {
            let (mut world, mut buffers) = (write(world)?, Buffers::of(result)?);
            let (options, response) = given.plain()?;
            let moved = world.move_to_as(id, target, options, response);
            out.write(keep(&mut buffers, &world, moved.as_ref().map_err(Clone::clone)?));
            return Ok(());
        }
        // Callbacks may query the world, so it is only read until they are done.
        let world = read(world.as_ref())?;
        let moved = given.check(&world, id.into(), target)?;
        let (mut buffers, mut world) = (Buffers::of(result)?, world.upgrade()?);
        world.commit(id, &moved)?;
        out.write(keep(&mut buffers, &world, &moved));
        Ok(())
    })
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
    let Some(&collide_move_call { id, target, world, options, result, .. }) = call.as_ref() else {
        return run(|| required("call", call.as_ref()).map(drop));
    };
    let mut moved = MaybeUninit::uninit();
    let status = collide_world_move(world, id, target, options, result, Some(&mut moved));
    if status == COLLIDE_OK {
        (*call).moved = moved.assume_init();
    }
    status
}

/// What `collide_world_move` would do. The mover is the body `id` if `rect` is NULL, the free
/// rectangle `rect` if `id` is 0, and otherwise that body as if it had that rectangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_check_move(
    world: Option<&collide_world>,
    id: u64,
    rect: Option<&collide_rect>,
    target: collide_vec2,
    options: *const collide_move_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_moved>>,
) -> collide_status {
    run(|| {
        let (world, out) = (read(world)?, required("moved", moved)?);
        let moved = options::read(options)?.check(&world, subject(id, rect)?, target)?;
        out.write(keep(&mut *Buffers::of(result)?, &world, &moved));
        Ok(())
    })
}
