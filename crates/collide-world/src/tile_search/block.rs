//! The tiles in a box.

use collide_broadphase::Slot;
use collide_geometry::Bounds;
use wide::bytemuck::cast;
use wide::i8x16;

use super::ruler::{ROUNDER, floor};
use crate::item::Order;
use crate::search::Candidate;
use crate::tile_store::Tiles;

/// A block of up to this many cells each way is read at once. A mover's search is seldom larger.
const SMALL: usize = 4;

/// Some columns of some rows, with both ends included.
#[derive(Clone, Copy)]
struct Block {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Tiles {
    /// Visits the tiles that meet `bounds`, and perhaps some beside them.
    #[inline(never)]
    pub fn for_each_near(
        &self,
        slot: Slot,
        serial: u64,
        bounds: Bounds,
        visit: &mut impl FnMut(Candidate),
    ) {
        let [left, top] = floor(self.ruler.under(bounds.min.into()).max(0.0) + ROUNDER);
        let [right, bottom] =
            floor(self.ruler.over(bounds.max.into()).min(self.ruler.last_middle) + ROUNDER);
        let block = Block { left, top, right, bottom };
        let Some((values, mut occupied)) = self.small_block(block) else {
            return self.for_each_in(slot, serial, block, visit);
        };
        while occupied != 0 {
            let place = occupied.trailing_zeros();
            let (row, column) =
                (top as u32 + place / SMALL as u32, left as u32 + place % SMALL as u32);
            visit(self.tile(
                slot,
                Order { serial, row, column },
                values[place as usize % values.len()],
            ));
            occupied &= occupied - 1;
        }
    }

    /// The values of the cells from a small block's first on, and a bit for each tile in the block.
    #[inline(always)]
    fn small_block(&self, Block { left, top, right, bottom }: Block) -> Option<([u8; 16], u32)> {
        let in_columns =
            *[0x1111, 0x3333, 0x7777, 0xffff].get(usize::try_from(right - left).ok()?)?;
        let in_rows = *[0x000f, 0x00ff, 0x0fff, 0xffff].get(usize::try_from(bottom - top).ok()?)?;
        let columns = self.layer.columns as u32 as usize;
        let first = top as u32 as usize * columns + left as u32 as usize;
        let cells = self.layer.cells.get(first..first + (SMALL - 1) * columns + SMALL)?;
        let row = |row: usize| {
            u32::from_ne_bytes(*cells[row * columns..].first_chunk().expect("it is long enough"))
        };
        let values: i8x16 = cast([row(0), row(1), row(2), row(3)]);
        Some((cast(values), !values.simd_eq(i8x16::ZERO).to_bitmask() & in_columns & in_rows))
    }

    #[inline(never)]
    fn for_each_in(
        &self,
        slot: Slot,
        serial: u64,
        block: Block,
        visit: &mut impl FnMut(Candidate),
    ) {
        if block.left > block.right {
            return;
        }
        for row in block.top..=block.bottom {
            let cells = &self.layer.cells[row as usize * self.layer.columns..];
            for (column, &value) in
                (block.left as u32..).zip(&cells[block.left as usize..=block.right as usize])
            {
                if value != 0 {
                    visit(self.tile(slot, Order { serial, row: row as u32, column }, value));
                }
            }
        }
    }
}
