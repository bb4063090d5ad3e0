//! The options of a move and of a walk.

use std::ffi::c_void;
use std::ptr;

use ::collide_world::{Item, MoveOptions, Response, WalkOptions};

use super::callbacks::{collide_custom, collide_filter};
use super::item::collide_item;
use super::response::{COLLIDE_RESPONSE_SLIDE, collide_response, decode};
use crate::arguments::{array, flag, unused};
use crate::options::{self, defaults};
use crate::status::{Fallible, collide_status, run};

/// An entry of a table of responses by layer. This struct never changes.
#[repr(C)]
pub struct collide_layer_response {
    pub layers: u32,
    pub response: collide_response,
}

/// How a walk follows the ground.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_walk_options {
    pub struct_size: u32,
    /// 1 if `snap` counts. Otherwise it is the same as `step`.
    pub has_snap: u32,
    /// The steepest floor, from 0 to below 90 degrees. 45 by default.
    pub max_slope: f64,
    /// The highest step that is climbed. 0 by default.
    pub step: f64,
    /// The deepest drop that is walked down.
    pub snap: f64,
}

defaults!(collide_walk_options {
    has_snap: 0,
    max_slope: WalkOptions::new().max_slope,
    step: WalkOptions::new().step,
    snap: 0.0,
});

impl collide_walk_options {
    pub(super) fn read(&self) -> Fallible<WalkOptions> {
        let walk = WalkOptions::new().max_slope(self.max_slope).step(self.step);
        Ok(if flag("has_snap", self.has_snap)? { walk.snap(self.snap) } else { walk })
    }
}

/// The options of a move.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_move_options {
    pub struct_size: u32,
    /// With no filter, the response for every solid: `COLLIDE_RESPONSE_SLIDE` by default. Sensors are passed.
    pub response: collide_response,
    /// 1 to ignore the one-way bodies and tiles that face up.
    pub drop_through: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Decides each obstacle's response, or NULL.
    pub filter: collide_filter,
    /// Needed for `COLLIDE_RESPONSE_CUSTOM`, and otherwise NULL.
    pub custom: collide_custom,
    /// Passed to both callbacks.
    pub context: *mut c_void,
    /// 1 if `mask` replaces the mover's own.
    pub has_mask: u32,
    pub mask: u32,
    /// Items to leave out, as in `collide_query_options`.
    pub ignore: *const collide_item,
    pub ignore_count: usize,
    /// A table that takes the place of `response`, for sensors too, or NULL. The first entry that
    /// shares a bit with an obstacle's layer decides, and with none the obstacle is ignored.
    pub by_layer: *const collide_layer_response,
    pub by_layer_count: usize,
    /// The most that a mover is shifted sideways to clear the end of a face. 0 by default.
    pub corner_correction: f64,
    /// Makes the move a walk, or NULL.
    pub walk: *const collide_walk_options,
}

defaults!(collide_move_options {
    response: COLLIDE_RESPONSE_SLIDE,
    drop_through: 0,
    reserved: 0,
    filter: None,
    custom: None,
    context: ptr::null_mut();
    has_mask: 0,
    mask: 0,
    ignore: ptr::null(),
    ignore_count: 0,
    by_layer: ptr::null(),
    by_layer_count: 0,
    corner_correction: 0.0,
    walk: ptr::null(),
});

/// A move's options, checked and with their lists copied, since those may lie in the call's result.
pub(super) struct MoveRequest {
    pub given: collide_move_options,
    pub response: Response,
    pub by_layer: Option<Vec<(u32, Response)>>,
    ignore: Vec<Item>,
}

impl MoveRequest {
    #[inline]
    pub unsafe fn read(options: *const collide_move_options) -> Fallible<Self> {
        let given = unsafe { options::read(options) }?;
        unused(given.reserved)?;
        let response = decode("response", given.response)?;
        let mut request = Self { given, response, by_layer: None, ignore: Vec::new() };
        unsafe {
            collide_item::read_ignored(given.ignore, given.ignore_count, &mut request.ignore)
        }?;
        let table = unsafe { array("by_layer", given.by_layer, given.by_layer_count) }?;
        if !given.by_layer.is_null() {
            let entries = table
                .iter()
                .map(|entry| Ok((entry.layers, decode("a response in by_layer", entry.response)?)));
            request.by_layer = Some(entries.collect::<Fallible<_>>()?);
        }
        Ok(request)
    }

    #[inline]
    pub fn has_callbacks(&self) -> bool {
        self.given.filter.is_some() || self.given.custom.is_some()
    }

    /// Whether it asks for nothing but a response, a table or a filter.
    pub fn is_only_a_filter(&self) -> bool {
        let given = &self.given;
        (given.drop_through, given.has_mask, given.ignore_count) == (0, 0, 0)
            && given.corner_correction == 0.0
            && given.custom.is_none()
            && given.walk.is_null()
    }

    /// All but the response and the callbacks.
    #[inline]
    pub fn options(&self) -> Fallible<MoveOptions<'_>> {
        let given = &self.given;
        let mut options = (MoveOptions::new().ignore(&self.ignore))
            .drop_through(flag("drop_through", given.drop_through)?)
            .corner_correction(given.corner_correction);
        if flag("has_mask", given.has_mask)? {
            options = options.mask(given.mask);
        }
        if let Some(table) = &self.by_layer {
            options = options.by_layer(table);
        }
        if !given.walk.is_null() {
            // SAFETY: the caller of `read` answered for this pointer too.
            options = options.walking(unsafe { options::read(given.walk) }?.read()?);
        }
        Ok(options)
    }
}

/// Fills a `collide_move_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_move_options_init(
    options: *mut collide_move_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Fills a `collide_walk_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_walk_options_init(
    options: *mut collide_walk_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}
