//! Where a token stands, how far off others are, and where it can go.

use std::mem::MaybeUninit;
use std::ptr;

use collide_grid::{DVec2, Reach, TemplateId, TokenId, WallId};

use super::grid::collide_cell;
use super::scene::{collide_scene, reading};
use super::settings::{self, collide_scene_options};
use super::{free, token};
use crate::arguments::{answer, array, required};
use crate::result::{Buffers, collide_result};
use crate::status::collide_status;
use crate::values::{collide_span, collide_vec2};

/// What a token would meet on a move.
#[repr(C)]
pub struct collide_token_move {
    /// The wall that stops it, or 0.
    pub wall_id: u64,
    /// Where its centre ends.
    pub end: collide_vec2,
    /// The ids of the templates that its centre enters, as `uint64_t`, in the order met.
    pub entered: collide_span,
    /// The same for those that it leaves.
    pub exited: collide_span,
}

/// The cells that a token can get to. It cannot change, and outlasts changes to its scene.
pub struct collide_reach(pub(crate) Reach);

/// A cell that a token can get to.
#[repr(C)]
pub struct collide_reached_cell {
    pub cell: collide_cell,
    /// The least cost of getting there, in units.
    pub cost: f64,
}

/// The cells that a token occupies, as `collide_cell`, row by row. There are none without a grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_token_cells(
    scene: Option<&collide_scene>,
    token_id: u64,
    options: *const collide_scene_options,
    result: *mut collide_result,
    cells: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("cells", cells, || {
        let options = unsafe { settings::read(options) }?;
        let cells = reading(scene)?.token_cells(TokenId::from_bits(token_id), options)?;
        unsafe { Buffers::of(result) }?.try_list(cells.into_iter().map(collide_cell::from))
    })
}

/// The game's count between the nearest cells of two tokens, in units, through walls and with their
/// elevations. Without a grid it is the straight distance between their shapes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_distance(
    scene: Option<&collide_scene>,
    a: u64,
    b: u64,
    options: *const collide_scene_options,
    distance: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    let [a, b] = [a, b].map(TokenId::from_bits);
    answer("distance", distance, || {
        Ok(reading(scene)?.distance(a, b, unsafe { settings::read(options) }?)?)
    })
}

/// The ids of the other tokens that are no further than `distance` units, as `uint64_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_within(
    scene: Option<&collide_scene>,
    token_id: u64,
    distance: f64,
    options: *const collide_scene_options,
    result: *mut collide_result,
    tokens: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("tokens", tokens, || {
        let options = unsafe { settings::read(options) }?;
        let tokens = reading(scene)?.within(TokenId::from_bits(token_id), distance, options)?;
        unsafe { Buffers::of(result) }?.try_list(tokens.iter().map(|id| id.to_bits()))
    })
}

/// What a token would meet if its centre went on through the waypoints. Nothing changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_check_move(
    scene: Option<&collide_scene>,
    token_id: u64,
    waypoints: *const collide_vec2,
    count: usize,
    options: *const collide_scene_options,
    result: *mut collide_result,
    moved: Option<&mut MaybeUninit<*const collide_token_move>>,
) -> collide_status {
    answer("moved", moved, || {
        let waypoints = unsafe { array("waypoints", waypoints, count) }?;
        let waypoints = Vec::from_iter(waypoints.iter().map(|&point| DVec2::from(point)));
        let options = unsafe { settings::read(options) }?;
        let moved =
            reading(scene)?.check_move(TokenId::from_bits(token_id), &waypoints, options)?;
        let mut buffers = unsafe { Buffers::of(result) }?;
        let entered = buffers.try_list(moved.entered.into_iter().map(TemplateId::to_bits))?;
        let exited = buffers.try_list(moved.exited.into_iter().map(TemplateId::to_bits))?;
        let wall_id = moved.wall.map_or(0, WallId::to_bits);
        Ok(buffers.one(collide_token_move { wall_id, end: moved.end.into(), entered, exited }))
    })
}

/// The cells that a token's first cell can get to for `budget` units, round walls and the tokens in
/// `avoid`. It needs a grid, and refuses a budget that would cover over 16 million cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_reachable(
    scene: Option<&collide_scene>,
    token_id: u64,
    budget: f64,
    avoid: *const u64,
    avoid_count: usize,
    options: *const collide_scene_options,
    reach: Option<&mut MaybeUninit<*mut collide_reach>>,
) -> collide_status {
    answer("reach", reach, || {
        let avoid = unsafe { token::ids("avoid", avoid, avoid_count) }?;
        let (token, options) = (TokenId::from_bits(token_id), unsafe { settings::read(options) }?);
        let reach = reading(scene)?.reachable(token, budget, &avoid, options)?;
        Ok(Box::into_raw(Box::new(collide_reach(reach))))
    })
}

/// Every cell within reach, as `collide_reached_cell`, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_reach_cells(
    reach: Option<&collide_reach>,
    result: *mut collide_result,
    cells: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("cells", cells, || {
        let cells = required("reach", reach)?.0.iter();
        let cells = cells.map(|(cell, cost)| collide_reached_cell { cell: cell.into(), cost });
        unsafe { Buffers::of(result) }?.try_list(cells)
    })
}

/// The least cost of getting to a cell, in units, or infinity if it is out of reach.
#[unsafe(no_mangle)]
pub extern "C" fn collide_reach_cost(
    reach: Option<&collide_reach>,
    cell: collide_cell,
    cost: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    answer("cost", cost, || Ok(required("reach", reach)?.0.cost(cell).unwrap_or(f64::INFINITY)))
}

/// The waypoints of the token's centre on a cheapest way to a cell, as `collide_vec2`, one for each
/// step. `path` is NULL if the cell is out of reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_reach_path_to(
    reach: Option<&collide_reach>,
    cell: collide_cell,
    result: *mut collide_result,
    path: Option<&mut MaybeUninit<*const collide_span>>,
) -> collide_status {
    answer("path", path, || {
        let path = required("reach", reach)?.0.path_to(cell);
        let mut buffers = unsafe { Buffers::of(result) }?;
        let Some(path) = path else { return Ok(ptr::null()) };
        let waypoints = buffers.try_list(path.into_iter().map(collide_vec2::from))?;
        Ok(buffers.one(waypoints))
    })
}

/// Frees a reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_reach_free(reach: *mut collide_reach) -> collide_status {
    unsafe { free(reach) }
}
