//! The nearest clear position.

use std::mem::MaybeUninit;

use ::collide_world::PushOutOptions;

use super::item::{collide_item, subject};
use super::shapes::{Figure, collide_placed};
use super::{collide_world, read};
use crate::arguments::{flag, required};
use crate::options::{self, defaults};
use crate::status::{collide_status, run};
use crate::values::{collide_rect, collide_vec2};

/// Which solids a shape is pushed out of, and how far.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_push_out_options {
    pub struct_size: u32,
    /// 1 if `max_distance` counts. Otherwise the search reaches the shape's own size on each axis.
    pub has_max_distance: u32,
    pub max_distance: f64,
    /// 1 if `mask` replaces the body's own.
    pub has_mask: u32,
    pub mask: u32,
    /// Items to leave out, as in `collide_query_options`.
    pub ignore: *const collide_item,
    pub ignore_count: usize,
}

defaults!(collide_push_out_options {
    has_max_distance: 0,
    max_distance: 0.0,
    has_mask: 0,
    mask: 0,
    ignore: std::ptr::null(),
    ignore_count: 0,
});

/// Fills a `collide_push_out_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_push_out_options_init(
    options: *mut collide_push_out_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// The nearest position at which a box overlaps no solid: its own, if that is clear. Nothing moves.
/// `found` is false, and `position` is left alone, if there is none within the box's own size on
/// each axis. `id` and `rect` give the box as for `collide_world_check_move`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_push_out(
    world: Option<&collide_world>,
    id: u64,
    rect: *const collide_rect,
    position: Option<&mut MaybeUninit<collide_vec2>>,
    found: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    let placed = unsafe { collide_placed::of_rect(rect) };
    let placed = collide_placed::pointer(&placed);
    unsafe { collide_world_push_out_with(world, id, placed, std::ptr::null(), position, found) }
}

/// As `collide_world_push_out`, with any shape in the place of the rectangle, and with options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_push_out_with(
    world: Option<&collide_world>,
    id: u64,
    placed: *const collide_placed,
    options: *const collide_push_out_options,
    position: Option<&mut MaybeUninit<collide_vec2>>,
    found: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    run(|| {
        let (position, found) = (required("position", position)?, required("found", found)?);
        let (figure, given) = unsafe { (Figure::read(placed), options::read(options)?) };
        let mut ignore = Vec::new();
        unsafe { collide_item::read_ignored(given.ignore, given.ignore_count, &mut ignore) }?;
        let mut options = PushOutOptions::new().ignore(&ignore);
        if flag("has_mask", given.has_mask)? {
            options = options.mask(given.mask);
        }
        if flag("has_max_distance", given.has_max_distance)? {
            options = options.max_distance(given.max_distance);
        }
        let clear = read(world)?.push_out_with(subject(id, figure.as_ref())?, options)?;
        found.write(clear.map(|clear| position.write(clear.into())).is_some());
        Ok(())
    })
}
