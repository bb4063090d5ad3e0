//! The swept world.

mod batch;
mod bodies;
mod body_options;
mod callbacks;
pub(crate) mod item;
mod move_options;
pub(crate) mod moves;
mod push_out;
mod queries;
mod rays;
pub(crate) mod response;
mod saving;
mod sensors;
pub(crate) mod shapes;
mod solids;
mod tile_kinds;
mod tiles;

use std::mem::MaybeUninit;

use ::collide_world::{Error, World, WorldOptions};

use crate::arguments::{answer, flag, required, unused};
use crate::guard::{self, Guarded, Reader, Writer};
use crate::options::{self, Options, defaults};
use crate::status::{COLLIDE_DISABLED, COLLIDE_NO_MEMORY, Failure, Fallible, collide_status, run};
use crate::values::collide_vec2;

/// Bodies and tile layers that movers go among. A position is a box's low corner, or the origin
/// of another shape.
pub struct collide_world(Guarded<World<u64>>);

#[inline]
pub(crate) fn read(world: Option<&collide_world>) -> Fallible<Reader<'_, World<u64>>> {
    required("world", world)?.0.read()
}

#[inline]
pub(crate) unsafe fn write<'a>(world: *mut collide_world) -> Fallible<Writer<'a, World<u64>>> {
    required("world", unsafe { world.as_ref() })?.0.write()
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::EventsOff => Self::new(COLLIDE_DISABLED, error),
            Error::OutOfMemory => Self::new(COLLIDE_NO_MEMORY, error),
            _ => Self::invalid(error),
        }
    }
}

/// What is fixed for the life of a world.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_world_options {
    pub struct_size: u32,
    /// The most straight legs in one move: 64 by default, and from 1 to 65,536.
    pub max_legs: u32,
    /// The axis direction that floors face: {0, -1} by default, and {0, 1} where y points up.
    pub up: collide_vec2,
    /// 1 to keep sensors' events for `collide_world_drain_events`. 0 by default.
    pub events: u32,
    /// Must be 0.
    pub reserved: u32,
    /// 1 for a top-down game, in which `up` is unused, every face is a wall and solids carry nobody.
    pub top_down: u32,
    /// Must be 0.
    pub reserved_2: u32,
}

defaults!(collide_world_options {
    max_legs: WorldOptions::new().max_legs,
    up: collide_vec2 { x: WorldOptions::new().up.x, y: WorldOptions::new().up.y },
    events: WorldOptions::new().events as u32,
    reserved: 0;
    top_down: 0,
    reserved_2: 0,
});

/// Fills a `collide_world_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_options_init(
    options: *mut collide_world_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Makes an empty world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_new(
    options: *const collide_world_options,
    world: Option<&mut MaybeUninit<*mut collide_world>>,
) -> collide_status {
    run(|| {
        let (given, world) = (unsafe { options::read(options) }?, required("world", world)?);
        unused(given.reserved | given.reserved_2)?;
        let options = WorldOptions::default().up(given.up).max_legs(given.max_legs);
        let options = options.events(flag("events", given.events)?);
        let new = World::with_options(options.top_down(flag("top_down", given.top_down)?))?;
        world.write(guard::boxed(collide_world, new));
        Ok(())
    })
}

/// Fills a `collide_world_options` of `size` bytes with those that the world was made with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_get_options(
    world: Option<&collide_world>,
    options: *mut collide_world_options,
    size: usize,
) -> collide_status {
    run(|| {
        let WorldOptions { up, max_legs, events, top_down, .. } = read(world)?.options();
        let (up, events, top_down) = (up.into(), events.into(), top_down.into());
        let whole = collide_world_options { up, max_legs, events, top_down, ..Options::DEFAULT };
        unsafe { options::write(whole, options, size) }
    })
}

/// Makes an independent copy of a world, in which the same ids hold. It is another world, so it
/// cannot restore the first one's snapshots.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_clone(
    world: Option<&collide_world>,
    copy: Option<&mut MaybeUninit<*mut collide_world>>,
) -> collide_status {
    answer("copy", copy, || Ok(guard::boxed(collide_world, read(world)?.clone())))
}

/// Frees a world and all that is in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_free(world: *mut collide_world) -> collide_status {
    run(|| unsafe { guard::free(world, |world| &world.0) })
}
