//! What lies on a ray.

use std::mem::MaybeUninit;
use std::ptr;

use ::collide_world::{RayHit, World};

use super::collide_world;
use super::item::collide_item;
use super::queries::{collide_query_options, query};
use crate::arguments::answer;
use crate::result::collide_result;
use crate::status::collide_status;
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
