//! What lies on a ray.

use std::mem::MaybeUninit;
use std::ptr;

use ::collide_world::{QueryOptions, Ray, RayHit, World};

use super::collide_world;
use super::item::collide_item;
use super::queries::{collide_query_options, query};
use crate::arguments::{answer, array, required, unused};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// Where a ray enters a body or a tile.
#[repr(C)]
pub struct collide_ray_hit {
    pub other: collide_item,
    pub point: collide_vec2,
    /// The unit vector that points out of the face that was hit.
    pub normal: collide_vec2,
    /// From 0 at the ray's start to 1 at its end.
    pub fraction: f64,
    /// The ray starts inside. The normal is then that of the nearest face.
    pub overlaps: bool,
}

impl collide_ray_hit {
    fn of(world: &World<u64>, hit: RayHit) -> Self {
        let RayHit { other, point, normal, fraction, overlaps, .. } = hit;
        let other = collide_item::of(world, other);
        Self { other, point: point.into(), normal: normal.into(), fraction, overlaps }
    }

    fn miss(end: collide_vec2) -> Self {
        let (other, normal) = Default::default();
        Self { other, point: end, normal, fraction: 1.0, overlaps: false }
    }
}

/// All that a segment hits, sensors included, as a list of `collide_ray_hit` with the nearest first.
///
/// It hits at 0 when it starts inside, or on a face that it enters. It misses a face that it leaves,
/// ends on or runs along, but never leaks between boxes that are flush.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_query_segment(
    world: Option<&collide_world>,
    start: collide_vec2,
    end: collide_vec2,
    options: *const collide_query_options,
    result: *mut collide_result,
    hits: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("hits", hits, || unsafe {
        query(
            world,
            options,
            result,
            |world, options| world.query_segment(start, end, options),
            |world, buffers, all| {
                buffers.try_list(all.iter().map(|&hit| collide_ray_hit::of(world, hit)))
            },
        )
    })
}

/// The first hit of `collide_world_query_segment` that is not on a sensor, or NULL for a miss.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_raycast(
    world: Option<&collide_world>,
    start: collide_vec2,
    end: collide_vec2,
    options: *const collide_query_options,
    result: *mut collide_result,
    hit: Option<&mut MaybeUninit<*const collide_ray_hit>>,
) -> collide_status {
    answer("hit", hit, || unsafe {
        query(
            world,
            options,
            result,
            |world, options| world.raycast(start, end, options),
            |world, buffers, first| {
                let kept = first.map(|hit| buffers.one(collide_ray_hit::of(world, hit)));
                Ok(kept.unwrap_or(ptr::null()))
            },
        )
    })
}

/// The arguments of `collide_world_raycast`, and its outcome. This struct never changes.
#[repr(C)]
pub struct collide_ray_call {
    pub start: collide_vec2,
    pub end: collide_vec2,
    pub world: *const collide_world,
    pub options: *const collide_query_options,
    pub result: *mut collide_result,
    /// Written on success.
    pub hit: *const collide_ray_hit,
}

/// `collide_world_raycast`, for bindings to languages in which each argument of a call takes time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_raycast_packed(
    call: *mut collide_ray_call,
) -> collide_status {
    let Some(&collide_ray_call { start, end, world, options, result, .. }) =
        (unsafe { call.as_ref() })
    else {
        return run(|| required("call", None));
    };
    unsafe {
        let hit = (&raw mut (*call).hit).cast::<MaybeUninit<_>>().as_mut();
        collide_world_raycast(world.as_ref(), start, end, options, result, hit)
    }
}

/// Many rays, as arrays with an entry for each.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_rays {
    pub struct_size: u32,
    /// Must be 0.
    pub reserved: u32,
    pub count: usize,
    pub starts: *const collide_vec2,
    pub ends: *const collide_vec2,
    /// An item that each ray leaves out, such as its caster, where the id is not 0. May be NULL.
    pub ignore: *const collide_item,
}

defaults!(collide_rays {
    reserved: 0,
    count: 0,
    starts: ptr::null(),
    ends: ptr::null(),
    ignore: ptr::null(),
});

/// Fills a `collide_rays` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_rays_init(rays: *mut collide_rays, size: usize) -> collide_status {
    run(|| unsafe { options::init(rays, size) })
}

/// A `collide_world_raycast` for each ray, as a list of `collide_ray_hit`. A miss has the id 0, the
/// fraction 1, and the ray's end as its point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_raycast_many(
    world: Option<&collide_world>,
    rays: *const collide_rays,
    options: *const collide_query_options,
    result: *mut collide_result,
    hits: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("hits", hits, || {
        let collide_rays { reserved, count, starts, ends, ignore, .. } =
            unsafe { options::read(rays) }?;
        unused(reserved)?;
        let (starts, ends) =
            unsafe { (array("starts", starts, count)?, array("ends", ends, count)?) };
        let ignore = unsafe { collide_item::read_rows(ignore, count) }?;
        let ask = |world: &World<u64>, options: QueryOptions<'_>| {
            let rays = starts.iter().zip(ends).enumerate().map(|(row, (&start, &end))| {
                Ray::new(start, end).ignore(ignore.get(row).copied().flatten())
            });
            let mut hits = Vec::new();
            world.raycast_many(rays, options, &mut hits).map(|()| hits)
        };
        // No list of `collide_vec2` in the result is written, so `ends` may be one.
        let keep = |world: &_, buffers: &mut Buffers, hits: Vec<Option<RayHit>>| {
            buffers.try_list(hits.into_iter().zip(ends).map(|(hit, &end)| {
                hit.map_or(collide_ray_hit::miss(end), |hit| collide_ray_hit::of(world, hit))
            }))
        };
        unsafe { query(world, options, result, ask, keep) }
    })
}
