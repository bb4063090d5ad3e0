//! Adds a level to a world, and traces or removes what was added.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::null;

use ::collide_world::Id;
use collide_levels::{AddError, AddOptions, Added};

use super::arena::Arena;
use super::loading::{collide_level, read};
use crate::arguments::{answer, array, required, text};
use crate::guard::{self, Guarded};
use crate::options::{self, defaults};
use crate::result::collide_result;
use crate::status::{Failure, Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};
use crate::world::item::collide_item;
use crate::world::{self, collide_world};

/// The pieces that match are solid.
pub const COLLIDE_SELECT_SOLID: u32 = 0;
/// They are one-way, even if they match as solid.
pub const COLLIDE_SELECT_ONE_WAY: u32 = 1;
/// They are sensors, even if they match as solid or one-way.
pub const COLLIDE_SELECT_SENSOR: u32 = 2;
/// They are left out, whatever else they match.
pub const COLLIDE_SELECT_IGNORE: u32 = 3;
/// The tiles that match get the selector's `points` as their outline.
pub const COLLIDE_SELECT_SHAPE: u32 = 4;

/// Picks pieces of a level by their names, classes, properties and tags. This struct never changes.
#[repr(C)]
pub struct collide_selector {
    /// A `COLLIDE_SELECT_` constant.
    pub role: u32,
    /// Marks joined by `/`, all of which a piece must have, such as "Ground/collides". Case is
    /// ignored, and `*` stands for any text.
    pub text: *const c_char,
    /// For `COLLIDE_SELECT_SHAPE`: a polygon, in fractions of the tile with y down.
    pub points: *const collide_vec2,
    pub point_count: usize,
}

/// What of a level collides, and how.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_add_options {
    pub struct_size: u32,
    /// The bits that masks select everything by. 1 by default.
    pub layer: u32,
    /// Moves everything.
    pub offset: collide_vec2,
    /// Given to every body and tile layer.
    pub user_data: u64,
    /// If none is for solids, one-ways or sensors, the usual names are taken: collision*, collid*,
    /// solid, wall and walls as solid, and oneway, one_way and one-way as one-way.
    pub selectors: *const collide_selector,
    pub selector_count: usize,
}

defaults!(collide_add_options {
    layer: 1,
    offset: collide_vec2 { x: 0.0, y: 0.0 },
    user_data: 0,
    selectors: null(),
    selector_count: 0,
});

/// What one `collide_level_add_to` added. It needs neither the level nor the world to stay alive.
pub struct collide_added(Guarded<Added>);

/// The lists of a `collide_added`.
#[repr(C)]
pub struct collide_added_info {
    /// The ids of the tile layers, as `uint64_t`.
    pub tiles: collide_span,
    /// The ids of the bodies: objects, and the tiles that a tile layer cannot hold.
    pub bodies: collide_span,
    /// A sentence, as `const char *`, for each piece that was left out or simplified, and for each
    /// selector that matched nothing.
    pub skipped: collide_span,
    /// A `collide_selector_count` for each selector that matched something.
    pub counts: collide_span,
}

/// How many pieces a selector matched.
#[repr(C)]
pub struct collide_selector_count {
    pub selector: *const c_char,
    pub count: u64,
}

/// The object or the cell that an obstacle was made from.
#[repr(C)]
pub struct collide_source {
    /// The object's index in the level's `objects`, or -1 for a cell.
    pub object: i64,
    /// The object's name, or "" for a cell.
    pub name: *const c_char,
    /// The class of the object or the tile, or the name of an IntGrid value.
    pub r#type: *const c_char,
    /// The name of its layer.
    pub layer: *const c_char,
    /// Of `collide_property`.
    pub properties: collide_span,
}

impl From<AddError> for Failure {
    fn from(error: AddError) -> Self {
        if let AddError::World(cause) = error { cause.into() } else { Self::invalid(error) }
    }
}

/// Fills a `collide_add_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_add_options_init(
    options: *mut collide_add_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Adds the selected pieces to a world: cells as tile layers, and the rest as bodies. If the
/// selectors for solids match nothing, the error lists the level's marks. `added` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_level_add_to(
    level: Option<&collide_level>,
    world: *mut collide_world,
    options: *const collide_add_options,
    added: Option<&mut MaybeUninit<*mut collide_added>>,
) -> collide_status {
    run(|| unsafe {
        let given = options::read(options)?;
        let mut options = AddOptions::new().layer(given.layer).offset(given.offset);
        for selector in array("selectors", given.selectors, given.selector_count)? {
            options = with_selector(options, selector)?;
        }
        let made = read(level)?.add_to(&mut *world::write(world)?, &options, given.user_data)?;
        if let Some(added) = added {
            added.write(guard::boxed(collide_added, made));
        }
        Ok(())
    })
}

unsafe fn with_selector(options: AddOptions, selector: &collide_selector) -> Fallible<AddOptions> {
    let text = unsafe { text("a selector's text", selector.text) }?;
    Ok(match selector.role {
        COLLIDE_SELECT_SOLID => options.solid(text),
        COLLIDE_SELECT_ONE_WAY => options.one_way(text),
        COLLIDE_SELECT_SENSOR => options.sensor(text),
        COLLIDE_SELECT_IGNORE => options.ignore(text),
        COLLIDE_SELECT_SHAPE => {
            let points = unsafe { array("points", selector.points, selector.point_count) }?;
            options.shape(text, points.iter().copied())
        }
        role => {
            return Err(Failure::invalid(format_args!(
                "role is {role}, but must be a COLLIDE_SELECT_ constant"
            )));
        }
    })
}

/// Lists what was added, taken and left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_added_contents(
    added: Option<&collide_added>,
    result: *mut collide_result,
    info: Option<&mut MaybeUninit<*const collide_added_info>>,
) -> collide_status {
    answer("info", info, || {
        let added = required("added", added)?.0.read()?;
        let translate = |arena: &mut Arena| {
            let bits = |_: &mut Arena, id: &Id| Ok(id.to_bits());
            let info = collide_added_info {
                tiles: arena.list(&added.tiles, bits)?,
                bodies: arena.list(&added.bodies, bits)?,
                skipped: arena.texts(&added.skipped)?,
                counts: arena.list(&added.counts, |arena, (selector, &count)| {
                    Ok(collide_selector_count { selector: arena.text(selector)?, count })
                })?,
            };
            arena.one(info)
        };
        unsafe { Arena::fill(result, translate) }
    })
}

/// Where an obstacle came from, or NULL if it is not one of these. A tile goes by the `value` that it
/// was reported with, so both a tile and a body can be traced after their removal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_added_source(
    added: Option<&collide_added>,
    obstacle: Option<&collide_item>,
    result: *mut collide_result,
    source: Option<&mut MaybeUninit<*const collide_source>>,
) -> collide_status {
    answer("source", source, || {
        let (added, obstacle) =
            (required("added", added)?.0.read()?, required("obstacle", obstacle)?);
        let item = obstacle.read()?.with_value(u8::try_from(obstacle.value).unwrap_or(0));
        let translate = |arena: &mut Arena| {
            let Some(source) = added.source(item) else { return Ok(null()) };
            let source = collide_source {
                object: source.object.map_or(-1, |index| index as i64),
                name: arena.text(&source.name)?,
                r#type: arena.text(&source.class)?,
                layer: arena.text(&source.layer)?,
                properties: arena.properties(&source.properties)?,
            };
            arena.one(source)
        };
        unsafe { Arena::fill(result, translate) }
    })
}

/// Removes what is left of it from the world that it was added to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_added_remove(
    added: Option<&collide_added>,
    world: *mut collide_world,
) -> collide_status {
    run(|| {
        required("added", added)?.0.read()?.remove(&mut *unsafe { world::write(world) }?);
        Ok(())
    })
}

/// Frees the record. What was added stays in its world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_added_free(added: *mut collide_added) -> collide_status {
    run(|| unsafe { guard::free(added, |added| &added.0) })
}
