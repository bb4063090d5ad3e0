//! What lies in a shape, at a point or in a sector.

use std::mem::MaybeUninit;
use std::ptr::NonNull;

use ::collide_world::{Error, Item, QueryOptions, Sector, World};

use super::body_options::COLLIDE_ALL;
use super::item::{collide_item, subject};
use super::shapes::{Figure, collide_placed};
use super::{collide_world, read};
use crate::arguments::{answer, required};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_rect, collide_span, collide_vec2};

/// What a query leaves out. By default, nothing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_query_options {
    pub struct_size: u32,
    /// Only what has a bit of this in its layer is found.
    pub mask: u32,
    /// Items to leave out. A layer's id with `is_tile` 0 stands for all its tiles.
    pub ignore: *const collide_item,
    pub ignore_count: usize,
}

defaults!(collide_query_options { mask: COLLIDE_ALL, ignore: std::ptr::null(), ignore_count: 0 });

/// A circle, or a sector of one.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_sector {
    pub struct_size: u32,
    /// A mask. Only those are found whose centre a ray from `center` reaches past the other solids
    /// that it selects. 0 by default.
    pub blocked_by: u32,
    pub center: collide_vec2,
    pub radius: f64,
    /// Where the middle of the sector points, turning from +x towards +y.
    pub direction_degrees: f64,
    /// Its whole opening. 360 by default.
    pub angle_degrees: f64,
}

defaults!(collide_sector {
    blocked_by: 0,
    center: collide_vec2::ZERO,
    radius: 0.0,
    direction_degrees: 0.0,
    angle_degrees: 360.0,
});

/// Asks the world a question with C's options, and then lets `keep` put the answer in `result`.
#[inline]
pub(super) unsafe fn query<A, K>(
    world: Option<&collide_world>,
    options: *const collide_query_options,
    result: *mut collide_result,
    ask: impl FnOnce(&World<u64>, QueryOptions<'_>) -> Result<A, Error>,
    keep: impl FnOnce(&World<u64>, &mut Buffers, A) -> Fallible<K>,
) -> Fallible<K> {
    let world = read(world)?;
    let (options, mut buffers) = unsafe { (options::read(options)?, Buffers::of(result)?) };
    let ignore = buffers.take::<Vec<Item>>();
    unsafe { collide_item::read_ignored(options.ignore, options.ignore_count, ignore) }?;
    let answer = ask(&world, QueryOptions::default().mask(options.mask).ignore(ignore))?;
    keep(&world, &mut buffers, answer)
}

/// Fills a `collide_query_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_query_options_init(
    options: *mut collide_query_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Fills a `collide_sector` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_sector_init(
    sector: *mut collide_sector,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(sector, size) })
}

/// What overlaps a box, as a list of `collide_item` in the order of adding. Touching is not
/// overlapping. `id` and `rect` give the box as for `collide_world_check_move`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_query_rect(
    world: Option<&collide_world>,
    id: u64,
    rect: *const collide_rect,
    options: *const collide_query_options,
    result: *mut collide_result,
    items: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    let placed = unsafe { collide_placed::of_rect(rect) };
    let placed = collide_placed::pointer(&placed);
    unsafe { collide_world_query_shape(world, id, placed, options, result, items) }
}

/// As `collide_world_query_rect`, with any shape in the place of the rectangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_query_shape(
    world: Option<&collide_world>,
    id: u64,
    placed: *const collide_placed,
    options: *const collide_query_options,
    result: *mut collide_result,
    items: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("items", items, || {
        let figure = unsafe { Figure::read(placed) };
        let area = subject(id, figure.as_ref())?;
        unsafe { query(world, options, result, |w, o| w.query_shape(area, o), collide_item::list) }
    })
}

/// What holds a point, as a list of `collide_item` in the order of adding. A box holds its low
/// edges and not its high ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_query_point(
    world: Option<&collide_world>,
    point: collide_vec2,
    options: *const collide_query_options,
    result: *mut collide_result,
    items: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("items", items, || unsafe {
        query(world, options, result, |w, o| w.query_point(point, o), collide_item::list)
    })
}

/// What overlaps a circle or a sector, as a list of `collide_item` with the nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_query_circle(
    world: Option<&collide_world>,
    sector: *const collide_sector,
    options: *const collide_query_options,
    result: *mut collide_result,
    items: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("items", items, || {
        required("sector", NonNull::new(sector.cast_mut()))?;
        let given = unsafe { options::read(sector) }?;
        let sector = Sector::new(given.center, given.radius).blocked_by(given.blocked_by);
        let sector = sector.direction(given.direction_degrees).angle(given.angle_degrees);
        unsafe {
            query(world, options, result, |w, o| w.query_circle(sector, o), collide_item::list)
        }
    })
}
