//! What each value in a tile layer stands for.

use std::ptr::NonNull;

use ::collide_world::{TileKind, TileLayer};

use super::body_options::{direction_from_c, direction_to_c};
use crate::arguments::{array, flag, required, unused};
use crate::options::{self, defaults};
use crate::result::Buffers;
use crate::status::{Failure, Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// The options of all the tiles that have one value. By default, 1 is a solid on layer 1.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_tile_kind {
    pub struct_size: u32,
    /// From 1 to 255.
    pub value: u32,
    /// This, the flags and the direction mean what those of `collide_body_options` do.
    pub layer: u32,
    pub sensor: u32,
    pub one_way: u32,
    /// Must be 0.
    pub reserved: u32,
    pub one_way_direction: collide_vec2,
    /// The corners of a polygon in units of the tile, from 0 to 1. With none, a tile fills its cell.
    pub shape: *const collide_vec2,
    pub shape_count: usize,
}

defaults!(collide_tile_kind {
    value: 1,
    layer: TileKind::SOLID.layer,
    sensor: 0,
    one_way: 0;
    reserved: 0,
    one_way_direction: collide_vec2::ZERO,
    shape: std::ptr::null(),
    shape_count: 0,
});

impl collide_tile_kind {
    /// Makes the caller's array the kinds of `layer`. With none, it keeps the default.
    pub(super) unsafe fn read_all(
        kinds: *const Self,
        count: usize,
        layer: &mut TileLayer,
    ) -> Fallible {
        if kinds.is_null() && count == 0 {
            return Ok(());
        }
        if count > u8::MAX.into() {
            return Err(Failure::invalid(format_args!("kind_count is {count}, over 255")));
        }
        layer.kinds.clear();
        let mut next = required("kinds", NonNull::new(kinds.cast_mut()))?;
        for _ in 0..count {
            let kind = unsafe { options::read(next.as_ptr()) }?;
            unsafe { kind.add_to(layer) }?;
            // The caller's structs may be shorter than this library's, so each says where the next is.
            next = unsafe { next.byte_add(kind.struct_size as usize) };
        }
        Ok(())
    }

    unsafe fn add_to(&self, layer: &mut TileLayer) -> Fallible {
        unused(self.reserved)?;
        let value = u8::try_from(self.value).map_err(|_| {
            Failure::invalid(format_args!("a kind's value is {}, but must be 1 to 255", self.value))
        })?;
        let mut kind = TileKind::SOLID.layer(self.layer);
        kind.sensor = flag("sensor", self.sensor)?;
        kind.one_way = flag("one_way", self.one_way)?;
        kind.one_way_direction = direction_from_c(self.one_way_direction)?;
        layer.kinds.push((value, kind));
        let corners = unsafe { array("shape", self.shape, self.shape_count) }?;
        if !self.shape.is_null() {
            layer.shapes.push((value, corners.iter().map(|&corner| corner.into()).collect()));
        }
        Ok(())
    }

    pub(super) fn list(layer: &TileLayer, buffers: &mut Buffers) -> collide_span {
        let kinds = layer.kinds.iter().map(|&(value, kind)| {
            let corners = layer.shapes.iter().find(|shape| shape.0 == value);
            let shape = corners.map(|shape| buffers.keep(shape.1.clone()));
            Self {
                value: value.into(),
                layer: kind.layer,
                sensor: kind.sensor.into(),
                one_way: kind.one_way.into(),
                one_way_direction: direction_to_c(kind.one_way_direction),
                shape: shape.map_or(std::ptr::null(), |shape| shape.data.cast()),
                shape_count: shape.map_or(0, |shape| shape.count),
                ..options::with_defaults()
            }
        });
        let kinds: Vec<Self> = kinds.collect();
        buffers.keep(kinds)
    }
}

/// Fills a `collide_tile_kind` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_tile_kind_init(
    kind: *mut collide_tile_kind,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(kind, size) })
}
