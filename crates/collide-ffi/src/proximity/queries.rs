//! The searches from query points.

use collide_proximity::{nearest_into, neighbors_within_each_into, neighbors_within_into};

use super::arrays::input;
use super::neighbors::{collide_neighbors, viewed, write};
use super::options::{self, collide_search_options};
use crate::status::{collide_status, run};
use crate::values::collide_vec2;

/// Fills `found` with the `points` that are at most `r` from each query, in the order of their
/// indices. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_neighbors_within(
    points: *const collide_vec2,
    count: usize,
    queries: *const collide_vec2,
    query_count: usize,
    r: f64,
    options: *const collide_search_options,
    found: *mut collide_neighbors,
) -> collide_status {
    unsafe {
        collide_neighbors_within_each(points, count, queries, query_count, &r, 1, options, found)
    }
}

/// As `collide_neighbors_within`. `r_count` is 1 for one distance for all the queries, or else
/// `query_count`. A large distance does not slow the other queries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_neighbors_within_each(
    points: *const collide_vec2,
    count: usize,
    queries: *const collide_vec2,
    query_count: usize,
    r: *const f64,
    r_count: usize,
    options: *const collide_search_options,
    found: *mut collide_neighbors,
) -> collide_status {
    run(|| {
        let (options, mut found) = (unsafe { options::read(options) }?, unsafe { write(found) }?);
        let points = unsafe { input("points", points, count, &viewed(&found)) }?;
        let queries = unsafe { input("queries", queries, query_count, &viewed(&found)) }?;
        Ok(match *unsafe { input("r", r, r_count, &viewed(&found)) }? {
            [r] => neighbors_within_into(&points, &queries, r, options, &mut found),
            ref each => neighbors_within_each_into(&points, &queries, each, options, &mut found),
        }?)
    })
}

/// Fills `found` with the `k` points nearest to each query, nearest first. Ties go to the lower
/// index. `within` is NULL, or the greatest distance. Otherwise as `collide_neighbors_within`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_nearest(
    points: *const collide_vec2,
    count: usize,
    queries: *const collide_vec2,
    query_count: usize,
    k: usize,
    within: *const f64,
    options: *const collide_search_options,
    found: *mut collide_neighbors,
) -> collide_status {
    run(|| {
        let (options, mut found) = (unsafe { options::read(options) }?, unsafe { write(found) }?);
        let points = unsafe { input("points", points, count, &viewed(&found)) }?;
        let queries = unsafe { input("queries", queries, query_count, &viewed(&found)) }?;
        let within = unsafe { within.as_ref() }.copied();
        Ok(nearest_into(&points, &queries, k, within, options, &mut found)?)
    })
}
