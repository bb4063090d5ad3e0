//! How C names a body, a tile, or the shape that a question is about.

use std::mem::MaybeUninit;

use ::collide_world::{Id, Item, SubjectRef, World};

use super::shapes::Figure;
use super::{collide_world, read};
use crate::arguments::{answer, array, flag, required};
use crate::result::{Buffers, reset};
use crate::status::{Fallible, collide_status};
use crate::values::collide_span;

/// A body, or one tile of a layer. This struct never changes.
///
/// Where one is passed in, only `id`, `is_tile`, `row` and `column` are read, unless a call says so.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct collide_item {
    /// The body, or the tile's layer. 0 means none.
    pub id: u64,
    /// That of the body or the layer, or 0 if it has been removed.
    pub user_data: u64,
    /// 1 for a tile. For a body, this and the fields below are 0.
    pub is_tile: u32,
    pub row: u32,
    pub column: u32,
    /// What the cell held when it was reported.
    pub value: u32,
}

impl collide_item {
    #[inline]
    pub(crate) fn of(world: &World<u64>, Item { id, cell, .. }: Item) -> Self {
        let user_data = world.data(id).copied().unwrap_or(0);
        let body = Self { id: id.to_bits(), user_data, ..Self::default() };
        cell.map_or(body, |cell| Self {
            is_tile: 1,
            row: cell.row,
            column: cell.column,
            value: cell.value.into(),
            ..body
        })
    }

    /// An item, or the one that means none.
    #[inline]
    pub(super) fn or_none(world: &World<u64>, item: Option<Item>) -> Self {
        item.map(|item| Self::of(world, item)).unwrap_or_default()
    }

    pub(super) fn list(
        world: &World<u64>,
        buffers: &mut Buffers,
        items: impl IntoIterator<Item: Into<Item>>,
    ) -> Fallible<collide_span> {
        buffers.try_list(items.into_iter().map(|item| Self::of(world, item.into())))
    }

    pub(crate) fn read(&self) -> Fallible<Item> {
        let id = Id::from_bits(self.id);
        let is_tile = flag("is_tile", self.is_tile)?;
        Ok(if is_tile { Item::tile(id, self.row, self.column) } else { id.into() })
    }

    /// Replaces the contents of `items` with a copy of the caller's list.
    #[inline]
    pub(super) unsafe fn read_ignored(
        ignore: *const Self,
        count: usize,
        items: &mut Vec<Item>,
    ) -> Fallible {
        let ignore = unsafe { array("ignore", ignore, count) }?;
        reset(items, count)?;
        ignore.iter().try_for_each(|item| item.read().map(|item| items.push(item)))
    }

    /// A copy of the item that each row of a batch leaves out. It is empty for NULL.
    pub(super) unsafe fn read_rows(
        ignore: *const Self,
        count: usize,
    ) -> Fallible<Vec<Option<Item>>> {
        let rows = unsafe { array("ignore", ignore, if ignore.is_null() { 0 } else { count }) }?;
        let mut items = Vec::new();
        items.try_reserve(rows.len())?;
        for row in rows {
            items.push((row.id != 0).then(|| row.read()).transpose()?);
        }
        Ok(items)
    }
}

/// A body, a free shape, or the body as if it had that shape.
#[inline]
pub(super) fn subject(id: u64, figure: Option<&Figure>) -> Fallible<SubjectRef<'_>> {
    Ok(match (id, figure.map(Figure::placed)) {
        (0, placed) => required("id is 0, and the shape or rect", placed)?.into(),
        (id, None) => Id::from_bits(id).into(),
        (id, Some(placed)) => (Id::from_bits(id), placed).into(),
    })
}

/// Whether an item from a result is still in the world. A tile is if its cell still holds its
/// `value`, or any tile if that is 0.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_contains_item(
    world: Option<&collide_world>,
    item: collide_item,
    contains: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    answer("contains", contains, || {
        let (world, place) = (read(world)?, item.read()?);
        Ok(u8::try_from(item.value).is_ok_and(|value| world.contains_item(place.with_value(value))))
    })
}
