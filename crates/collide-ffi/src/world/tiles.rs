//! Tile layers.

use std::mem::MaybeUninit;

use ::collide_world::{Id, TileLayer};

use super::tile_kinds::collide_tile_kind;
use super::{collide_world, read, write};
use crate::arguments::{answer, array, required, unused};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// A tile layer's options.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_tiles_options {
    pub struct_size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// The low corner of the first cell. A tile lies at `origin + (column, row) * tile_size`.
    pub origin: collide_vec2,
    pub user_data: u64,
    /// An array with the kind of each value that a cell may hold. NULL means that 1 is solid.
    pub kinds: *const collide_tile_kind,
    /// The length of `kinds`, at most 255.
    pub kind_count: usize,
}

defaults!(collide_tiles_options {
    reserved: 0,
    origin: collide_vec2::ZERO,
    user_data: 0,
    kinds: std::ptr::null(),
    kind_count: 0,
});

/// A tile layer as it is now.
#[repr(C)]
pub struct collide_tiles {
    pub rows: usize,
    pub columns: usize,
    pub tile_size: collide_vec2,
    pub origin: collide_vec2,
    /// A list of `uint8_t`, row by row.
    pub cells: collide_span,
    /// A list of `collide_tile_kind`.
    pub kinds: collide_span,
}

/// Fills a `collide_tiles_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_tiles_options_init(
    options: *mut collide_tiles_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Refuses the shape of a layer that would have more than 2^28 cells, before you allocate them.
#[unsafe(no_mangle)]
pub extern "C" fn collide_tiles_check(rows: usize, columns: usize) -> collide_status {
    run(|| Ok(TileLayer::cell_count(rows, columns).map(drop)?))
}

/// Adds a layer with a copy of `cells`: `rows * columns` values, row by row, with 0 for an empty
/// cell. It acts as its tiles would if they were added one by one. `id` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_add_tiles(
    world: *mut collide_world,
    rows: usize,
    columns: usize,
    cells: *const u8,
    tile_size: collide_vec2,
    options: *const collide_tiles_options,
    id: Option<&mut MaybeUninit<u64>>,
) -> collide_status {
    run(|| {
        let (mut world, options) = unsafe { (write(world)?, options::read(options)?) };
        unused(options.reserved)?;
        let cells = unsafe { array("cells", cells, TileLayer::cell_count(rows, columns)?) }?;
        let mut copy = Vec::new();
        copy.try_reserve_exact(cells.len())?;
        copy.extend_from_slice(cells);
        let mut layer = TileLayer::new(rows, columns, copy, tile_size).origin(options.origin);
        unsafe { collide_tile_kind::read_all(options.kinds, options.kind_count, &mut layer) }?;
        let new = world.add_tiles(layer, options.user_data)?;
        id.map(|id| id.write(new.to_bits()));
        Ok(())
    })
}

/// The value in a cell.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_tile(
    world: Option<&collide_world>,
    layer: u64,
    row: u32,
    column: u32,
    value: Option<&mut MaybeUninit<u8>>,
) -> collide_status {
    answer("value", value, || Ok(read(world)?.tile(Id::from_bits(layer), row, column)?))
}

/// Writes a cell, which removes one tile and adds another. The value is 0 or one of the kinds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_set_tile(
    world: *mut collide_world,
    layer: u64,
    row: u32,
    column: u32,
    value: u8,
) -> collide_status {
    run(|| Ok(unsafe { write(world) }?.set_tile(Id::from_bits(layer), row, column, value)?))
}

/// Writes a block of `rows` by `columns` cells from `row` and `column` on. `values` has them row by
/// row. On any failure no cell is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_set_tiles(
    world: *mut collide_world,
    layer: u64,
    row: u32,
    column: u32,
    rows: u32,
    columns: u32,
    values: *const u8,
) -> collide_status {
    run(|| {
        let count = TileLayer::cell_count(rows as usize, columns as usize)?;
        let (mut world, values) = unsafe { (write(world)?, array("values", values, count)?) };
        let (rows, columns) =
            (row..row.saturating_add(rows), column..column.saturating_add(columns));
        Ok(world.set_tiles(Id::from_bits(layer), rows, columns, values)?)
    })
}

/// The cell that holds a point. `found` is false outside the layer, and the rest is left alone.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_cell_at(
    world: Option<&collide_world>,
    layer: u64,
    point: collide_vec2,
    row: Option<&mut MaybeUninit<u32>>,
    column: Option<&mut MaybeUninit<u32>>,
    found: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    answer("found", found, || {
        let (row, column) = (required("row", row)?, required("column", column)?);
        let point = collide_geometry::check::point("point", point.into())?;
        let cell = read(world)?.tiles(Id::from_bits(layer))?.cell_at(point);
        Ok(cell.map(|cell| (row.write(cell.0), column.write(cell.1))).is_some())
    })
}

/// A copy of a layer, kept in `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_tiles(
    world: Option<&collide_world>,
    layer: u64,
    result: *mut collide_result,
    tiles: Option<&mut MaybeUninit<*const collide_tiles>>,
) -> collide_status {
    answer("tiles", tiles, || {
        let (world, mut buffers) = (read(world)?, unsafe { Buffers::of(result) }?);
        let layer = world.tiles(Id::from_bits(layer))?;
        let copy = collide_tiles {
            rows: layer.rows,
            columns: layer.columns,
            tile_size: layer.tile_size.into(),
            origin: layer.origin.into(),
            cells: buffers.try_list(layer.cells.iter().copied())?,
            kinds: collide_tile_kind::list(layer, &mut buffers),
        };
        Ok(buffers.one(copy))
    })
}

/// The ids of the tile layers, as a list of `uint64_t` in the order of adding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_tile_layers(
    world: Option<&collide_world>,
    result: *mut collide_result,
    layers: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("layers", layers, || {
        let ids = read(world)?.tile_layers().into_iter().map(Id::to_bits);
        unsafe { Buffers::of(result) }?.try_list(ids)
    })
}
