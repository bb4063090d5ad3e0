//! The tiles in a box.

use collide_broadphase::{Slot, prefetch};
use collide_geometry::{Bounds, Rect};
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
        let block @ Block { left, top, .. } = self.block_under(bounds);
        let Some((values, mut occupied)) = self.small_block(block) else {
            return self.for_each_in_large(slot, serial, bounds, visit);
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

    /// Fetches the cells that a short move of `mover` will read.
    #[inline]
    pub fn prefetch_around(&self, mover: &Rect) {
        let [left, top] = floor(self.ruler.under(mover.pos().into()) + ROUNDER);
        if let Some(cells) = self.rows_from(left, top) {
            (0..SMALL).for_each(|row| prefetch(&cells[row * self.columns()]));
        }
    }

    #[inline(always)]
    fn block_under(&self, bounds: Bounds) -> Block {
        let [left, top] = floor(self.ruler.under(bounds.min.into()).max(0.0) + ROUNDER);
        let [right, bottom] =
            floor(self.ruler.over(bounds.max.into()).min(self.ruler.last_middle) + ROUNDER);
        Block { left, top, right, bottom }
    }

    /// Knowing that it fits 32 bits, the compiler leaves out the checks for overflow.
    #[inline(always)]
    fn columns(&self) -> usize {
        self.layer.columns as u32 as usize
    }

    /// The cells from the first of a small block to its last.
    #[inline(always)]
    fn rows_from(&self, left: i64, top: i64) -> Option<&[u8]> {
        let first = (top as u32).wrapping_mul(self.columns() as u32).wrapping_add(left as u32);
        self.layer.cells.get(first as usize..first as usize + (SMALL - 1) * self.columns() + SMALL)
    }

    /// The values of the cells from a small block's first on, and a bit for each tile in the block.
    #[inline(always)]
    fn small_block(&self, Block { left, top, right, bottom }: Block) -> Option<([u8; 16], u32)> {
        let in_columns =
            *[0x1111, 0x3333, 0x7777, 0xffff].get(usize::try_from(right - left).ok()?)?;
        let in_rows = *[0x000f, 0x00ff, 0x0fff, 0xffff].get(usize::try_from(bottom - top).ok()?)?;
        let (cells, columns) = (self.rows_from(left, top)?, self.columns());
        let row = |row: usize| {
            u32::from_ne_bytes(*cells[row * columns..].first_chunk().expect("it is long enough"))
        };
        let values: i8x16 = cast([row(0), row(1), row(2), row(3)]);
        Some((cast(values), !values.simd_eq(i8x16::ZERO).to_bitmask() & in_columns & in_rows))
    }

    #[inline(never)]
    fn for_each_in_large(
        &self,
        slot: Slot,
        serial: u64,
        bounds: Bounds,
        visit: &mut impl FnMut(Candidate),
    ) {
        let block = self.block_under(bounds);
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
