//! The searches among a swarm's atoms.

use super::arrays::{input, radius};
use super::neighbors::{self, collide_neighbors, viewed};
use super::options::{self, collide_search_options};
use super::pairs::{self, collide_pairs};
use super::swarm::{collide_swarm, read};
use crate::status::{collide_status, run};
use crate::values::collide_vec2;

/// Fills `pairs` with the atoms whose centres are at most `r` apart. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_pairs_within(
    swarm: Option<&collide_swarm>,
    r: f64,
    options: *const collide_search_options,
    pairs: *mut collide_pairs,
) -> collide_status {
    run(|| {
        let (options, mut pairs) =
            (unsafe { options::read(options) }?, unsafe { pairs::write("pairs", pairs) }?);
        Ok(read(swarm)?.pairs_within_into(r, options, &mut pairs)?)
    })
}

/// Fills `pairs` with the atoms that are within the sum of their radii. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_touching(
    swarm: Option<&collide_swarm>,
    options: *const collide_search_options,
    pairs: *mut collide_pairs,
) -> collide_status {
    run(|| {
        let (options, mut pairs) =
            (unsafe { options::read(options) }?, unsafe { pairs::write("pairs", pairs) }?);
        Ok(read(swarm)?.touching_into(options, &mut pairs)?)
    })
}

/// As `collide_neighbors_within_each` on the atoms' centres. `point` is an id, and under
/// `exclude_self` so is `query`. The swarm keeps its tree until atoms are added, moved or removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_neighbors_within(
    swarm: Option<&collide_swarm>,
    queries: *const collide_vec2,
    query_count: usize,
    r: *const f64,
    r_count: usize,
    options: *const collide_search_options,
    found: *mut collide_neighbors,
) -> collide_status {
    run(|| {
        let (options, mut found) =
            (unsafe { options::read(options) }?, unsafe { neighbors::write(found) }?);
        let queries = unsafe { input("queries", queries, query_count, &viewed(&found)) }?;
        let r = unsafe { input("r", r, r_count, &viewed(&found)) }?;
        Ok(read(swarm)?.neighbors_within_into(&queries, radius(&r), options, &mut found)?)
    })
}

/// As `collide_nearest` on the atoms' centres, with the ids and the kept tree of
/// `collide_swarm_neighbors_within`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_nearest(
    swarm: Option<&collide_swarm>,
    queries: *const collide_vec2,
    query_count: usize,
    k: usize,
    within: *const f64,
    options: *const collide_search_options,
    found: *mut collide_neighbors,
) -> collide_status {
    run(|| {
        let (options, mut found) =
            (unsafe { options::read(options) }?, unsafe { neighbors::write(found) }?);
        let queries = unsafe { input("queries", queries, query_count, &viewed(&found)) }?;
        let within = unsafe { within.as_ref() }.copied();
        Ok(read(swarm)?.nearest_into(&queries, k, within, options, &mut found)?)
    })
}
