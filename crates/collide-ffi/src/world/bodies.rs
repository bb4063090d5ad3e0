//! Adding, changing, reading and removing bodies.

use std::mem::MaybeUninit;

use ::collide_world::{Anchor, Body, Id, World};
use collide_geometry::check;

use super::body_options::{collide_body_options, direction_to_c};
use super::shapes::{Figure, collide_placed, kind_of};
use super::{collide_world, read, write};
use crate::arguments::{answer, array, choice, required};
use crate::options;
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_rect, collide_span, collide_vec2};

/// A resized body keeps its bottom, by the world's `up`.
pub const COLLIDE_ANCHOR_BOTTOM: u32 = 0;
/// It keeps its top.
pub const COLLIDE_ANCHOR_TOP: u32 = 1;
/// It keeps its centre.
pub const COLLIDE_ANCHOR_CENTER: u32 = 2;

const ANCHORS: [(u32, Anchor); 3] = [
    (COLLIDE_ANCHOR_BOTTOM, Anchor::Bottom),
    (COLLIDE_ANCHOR_TOP, Anchor::Top),
    (COLLIDE_ANCHOR_CENTER, Anchor::Center),
];

/// A body as it is now. The fields mean what those of `collide_body_options` do.
#[repr(C)]
pub struct collide_body {
    pub id: u64,
    pub user_data: u64,
    /// The box, or another shape's bounds.
    pub rect: collide_rect,
    pub layer: u32,
    pub mask: u32,
    pub sensor: bool,
    pub one_way: bool,
    pub actor: bool,
    pub one_way_direction: collide_vec2,
    /// A box's low corner, or the origin of another shape.
    pub position: collide_vec2,
    /// The size of its bounds, with no rounding from its position.
    pub size: collide_vec2,
    /// A `COLLIDE_SHAPE_` constant.
    pub kind: u32,
}

impl collide_body {
    fn of(world: &World<u64>, id: Id) -> Fallible<Self> {
        let Body { rect, layer, mask, sensor, one_way, one_way_direction, actor, .. } =
            world.body(id)?;
        let placed = world.shape(id)?;
        Ok(Self {
            id: id.to_bits(),
            user_data: *world.data(id)?,
            rect: rect.into(),
            layer,
            mask,
            sensor,
            one_way,
            actor,
            one_way_direction: direction_to_c(one_way_direction),
            position: placed.pos().into(),
            size: placed.shape().map_or(rect.size(), |shape| shape.size()).into(),
            kind: kind_of(placed.shape()),
        })
    }
}

/// Refuses a rectangle that no world would take.
#[unsafe(no_mangle)]
pub extern "C" fn collide_rect_check(rect: Option<&collide_rect>) -> collide_status {
    run(|| Ok(check::rect("rect", (*required("rect", rect)?).into()).map(drop)?))
}

/// Adds a body. An obstacle may have no width or no height. `id` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_add(
    world: *mut collide_world,
    rect: collide_rect,
    options: *const collide_body_options,
    id: Option<&mut MaybeUninit<u64>>,
) -> collide_status {
    let placed = collide_placed { shape: std::ptr::null(), rect };
    unsafe { collide_world_add_shape(world, &placed, options, id) }
}

/// Adds a body of any shape. `id` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_add_shape(
    world: *mut collide_world,
    placed: *const collide_placed,
    options: *const collide_body_options,
    id: Option<&mut MaybeUninit<u64>>,
) -> collide_status {
    run(|| {
        let (mut world, options) = unsafe { (write(world)?, options::read(options)?) };
        let figure = unsafe { Figure::required("placed", placed) }?;
        let new = world.add_shape(figure.placed(), options.read()?, options.user_data)?;
        id.map(|id| id.write(new.to_bits()));
        Ok(())
    })
}

/// Removes a body or a tile layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_remove(
    world: *mut collide_world,
    id: u64,
) -> collide_status {
    run(|| Ok(unsafe { write(world) }?.remove(Id::from_bits(id)).map(drop)?))
}

/// Replaces a body's rectangle, options and user data. It keeps its place in the order of adding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_set_body(
    world: *mut collide_world,
    id: u64,
    rect: collide_rect,
    options: *const collide_body_options,
) -> collide_status {
    run(|| {
        let (mut world, id) = (unsafe { write(world) }?, Id::from_bits(id));
        let options = unsafe { collide_body_options::replacing(&world, id, options) }?;
        let (mut body, new) = (Body::new(rect.into()), options.read()?);
        (body.layer, body.mask, body.sensor, body.actor) =
            (new.layer, new.mask, new.sensor, new.actor);
        (body.one_way, body.one_way_direction) = (new.one_way, new.one_way_direction);
        world.set_body(id, body)?;
        *world.data_mut(id)? = options.user_data;
        Ok(())
    })
}

/// Places or resizes a box, with no test of the way there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_set_rect(
    world: *mut collide_world,
    id: u64,
    rect: collide_rect,
) -> collide_status {
    run(|| Ok(unsafe { write(world) }?.set_rect(Id::from_bits(id), rect.into())?))
}

/// Gives a body another shape, a box included, and places it with no test of the way there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_set_shape(
    world: *mut collide_world,
    id: u64,
    placed: *const collide_placed,
) -> collide_status {
    run(|| {
        let figure = unsafe { Figure::required("placed", placed) }?;
        Ok(unsafe { write(world) }?.set_shape(Id::from_bits(id), figure.placed())?)
    })
}

/// Places a body of any shape, with no test of the way there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_set_position(
    world: *mut collide_world,
    id: u64,
    position: collide_vec2,
) -> collide_status {
    run(|| Ok(unsafe { write(world) }?.set_position(Id::from_bits(id), position)?))
}

/// Changes a body's size if it is then clear of solids, and tells whether it did. `anchor` is a
/// `COLLIDE_ANCHOR_` constant, and the other axis keeps its centre. A refusal raises no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_resize(
    world: *mut collide_world,
    id: u64,
    size: collide_vec2,
    anchor: u32,
    resized: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    answer("resized", resized, || {
        let anchor = choice("anchor", anchor, &ANCHORS)?;
        Ok(unsafe { write(world) }?.resize(Id::from_bits(id), size, anchor)?)
    })
}

/// A list of `collide_vec2`: the position of each of `count` bodies, or a tile layer's origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_positions(
    world: Option<&collide_world>,
    ids: *const u64,
    count: usize,
    result: *mut collide_result,
    positions: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("positions", positions, || {
        let ids = unsafe { array("ids", ids, count) }?.iter().map(|&id| Id::from_bits(id));
        let positions = read(world)?.positions(ids)?;
        Ok(unsafe { Buffers::of(result) }?.keep(positions))
    })
}

/// A body's rectangle, or the bounds of its shape.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_rect(
    world: Option<&collide_world>,
    id: u64,
    rect: Option<&mut MaybeUninit<collide_rect>>,
) -> collide_status {
    answer("rect", rect, || Ok(read(world)?.rect(Id::from_bits(id))?.into()))
}

/// The user data of a body or a tile layer.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_user_data(
    world: Option<&collide_world>,
    id: u64,
    user_data: Option<&mut MaybeUninit<u64>>,
) -> collide_status {
    answer("user_data", user_data, || Ok(*read(world)?.data(Id::from_bits(id))?))
}

/// Replaces the user data of a body or a tile layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_set_user_data(
    world: *mut collide_world,
    id: u64,
    user_data: u64,
) -> collide_status {
    run(|| {
        *unsafe { write(world) }?.data_mut(Id::from_bits(id))? = user_data;
        Ok(())
    })
}

/// Whether `id` is a body or a tile layer of this world.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_contains(
    world: Option<&collide_world>,
    id: u64,
    contains: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    answer("contains", contains, || Ok(read(world)?.contains(Id::from_bits(id))))
}

/// The number of bodies. Tiles do not count.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_len(
    world: Option<&collide_world>,
    len: Option<&mut MaybeUninit<usize>>,
) -> collide_status {
    answer("len", len, || Ok(read(world)?.len()))
}

/// One body, kept in `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_body(
    world: Option<&collide_world>,
    id: u64,
    result: *mut collide_result,
    body: Option<&mut MaybeUninit<*const collide_body>>,
) -> collide_status {
    answer("body", body, || {
        let found = collide_body::of(&*read(world)?, Id::from_bits(id))?;
        Ok(unsafe { Buffers::of(result) }?.one(found))
    })
}

/// Every body, as a list of `collide_body` in the order of adding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_bodies(
    world: Option<&collide_world>,
    result: *mut collide_result,
    bodies: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("bodies", bodies, || {
        let world = read(world)?;
        let all = world.bodies().into_iter().map(|id| collide_body::of(&world, id));
        unsafe { Buffers::of(result) }?.try_list(all.map(|body| body.expect("it was just listed")))
    })
}
