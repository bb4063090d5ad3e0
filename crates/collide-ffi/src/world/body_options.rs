//! A body's options: reading them, and changing them apart from its shape.

use ::collide_world::{BodyOptions, DVec2, Direction, Id, Item, World};

use super::item::collide_item;
use super::{collide_world, read, write};
use crate::arguments::flag;
use crate::options::{self, defaults};
use crate::status::{Fallible, collide_status, run};
use crate::values::collide_vec2;

/// The mask that matches every layer.
pub const COLLIDE_ALL: u32 = 0xFFFF_FFFF;

/// A body's options. By default it is a solid on layer 1 that meets everything.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_body_options {
    pub struct_size: u32,
    /// The bits that other bodies' and queries' masks select it by.
    pub layer: u32,
    /// It meets only what has a bit of this in its layer.
    pub mask: u32,
    /// 1 if movers pass through it, and actors that enter or leave it raise events.
    pub sensor: u32,
    /// 1 if it stops only a mover that comes from outside one face, by default that on top.
    pub one_way: u32,
    /// 1 if moving solids carry and push it, and sensors notice it.
    pub actor: u32,
    pub user_data: u64,
    /// For a one-way, the axis direction of the face that stops: {-1, 0} stops what comes from the
    /// left. {0, 0}, the default, is the world's `up`.
    pub one_way_direction: collide_vec2,
}

const PLAIN: BodyOptions = BodyOptions::new();

defaults!(collide_body_options {
    layer: PLAIN.layer,
    mask: COLLIDE_ALL,
    sensor: PLAIN.sensor as u32,
    one_way: PLAIN.one_way as u32,
    actor: PLAIN.actor as u32,
    user_data: 0;
    one_way_direction: collide_vec2::ZERO,
});

impl collide_body_options {
    pub(super) fn of(world: &World<u64>, item: Item) -> Fallible<Self> {
        let options = world.options_of(item)?;
        Ok(Self {
            struct_size: 0,
            layer: options.layer,
            mask: options.mask,
            sensor: options.sensor.into(),
            one_way: options.one_way.into(),
            actor: options.actor.into(),
            user_data: *world.data(item.id)?,
            one_way_direction: direction_to_c(options.one_way_direction),
        })
    }

    /// The options that replace a body's. Those that the caller's struct lacks stay as they are.
    pub(super) unsafe fn replacing(
        world: &World<u64>,
        id: Id,
        options: *const Self,
    ) -> Fallible<Self> {
        if options.is_null() {
            return Ok(options::Options::DEFAULT);
        }
        unsafe { options::read_over(Self::of(world, id.into())?, options) }
    }

    pub(super) fn read(&self) -> Fallible<BodyOptions> {
        let mut options = BodyOptions::new().layer(self.layer).mask(self.mask);
        options.sensor = flag("sensor", self.sensor)?;
        options.one_way = flag("one_way", self.one_way)?;
        options.one_way_direction = direction_from_c(self.one_way_direction)?;
        options.actor = flag("actor", self.actor)?;
        Ok(options)
    }
}

pub(super) fn direction_from_c(direction: collide_vec2) -> Fallible<Option<Direction>> {
    let given = Some(DVec2::from(direction)).filter(|&direction| direction != DVec2::ZERO);
    Ok(given.map(Direction::try_from).transpose()?)
}

pub(super) fn direction_to_c(direction: Option<Direction>) -> collide_vec2 {
    direction.map_or(DVec2::ZERO, Direction::normal).into()
}

/// Fills a `collide_body_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_body_options_init(
    options: *mut collide_body_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Fills a `collide_body_options` of `size` bytes with those of a body or a tile. A tile has the
/// user data of its layer, and a mask of 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_options_of(
    world: Option<&collide_world>,
    item: collide_item,
    options: *mut collide_body_options,
    size: usize,
) -> collide_status {
    run(|| {
        let whole = collide_body_options::of(&*read(world)?, item.read()?)?;
        unsafe { options::write(whole, options, size) }
    })
}

/// Replaces a body's options and user data, and leaves it where it is. To change only some, start
/// from `collide_world_options_of`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_update(
    world: *mut collide_world,
    id: u64,
    options: *const collide_body_options,
) -> collide_status {
    run(|| {
        let (mut world, id) = (unsafe { write(world) }?, Id::from_bits(id));
        let options = unsafe { collide_body_options::replacing(&world, id, options) }?;
        world.set_options(id, options.read()?)?;
        *world.data_mut(id)? = options.user_data;
        Ok(())
    })
}
