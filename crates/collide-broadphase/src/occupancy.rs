//! Which cells of a tier are occupied, as a tree that lets a wide search skip empty space.
//!
//! A block of level 1 is 8 × 8 cells, one of level 2 is 8 × 8 of those, and so on. Each block that
//! holds anything has a word with a bit for each of its 64 parts.

use std::collections::BTreeMap;

use crate::lattice::Cell;

/// A block is `2^BLOCK_BITS` parts wide.
const BLOCK_BITS: u32 = 3;
const LAST_PART: i64 = (1 << BLOCK_BITS) - 1;
/// One more level would be wider than the 2^32 cells after which a tier's keys repeat.
const LEVELS: u32 = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Occupancy {
    blocks: BTreeMap<u64, u64>,
}

impl Occupancy {
    pub fn insert(&mut self, cell: Cell) {
        for level in 1..=LEVELS {
            let parts = self.blocks.entry(block_key(cell, level)).or_default();
            if std::mem::replace(parts, *parts | part_bit(cell, level)) != 0 {
                break;
            }
        }
    }

    pub fn remove(&mut self, cell: Cell) {
        for level in 1..=LEVELS {
            let key = block_key(cell, level);
            let parts = self.blocks.get_mut(&key).expect("the cell was inserted");
            *parts &= !part_bit(cell, level);
            if *parts != 0 {
                break;
            }
            self.blocks.remove(&key);
        }
    }

    /// Whether any cell near those from `first` to `last` is occupied.
    pub fn has_any_near(&self, first: Cell, last: Cell) -> bool {
        top_blocks(first, last).is_none_or(|(level, mut blocks)| {
            blocks.any(|corner| self.blocks.contains_key(&block_key(corner, level)))
        })
    }

    /// Visits the occupied cells from `first` to `last`, unless those are too far apart for the
    /// tree. Returns whether it did.
    pub fn for_each_in(&self, first: Cell, last: Cell, visit: &mut dyn FnMut(Cell)) -> bool {
        let Some((level, blocks)) = top_blocks(first, last) else { return false };
        blocks.for_each(|corner| self.descend(corner, level, [first, last], visit));
        true
    }

    /// Searches the block whose first cell is `corner`.
    fn descend(&self, corner: Cell, level: u32, range: [Cell; 2], visit: &mut dyn FnMut(Cell)) {
        if level == 0 {
            return visit(corner);
        }
        let shift = BLOCK_BITS * (level - 1);
        let [first, last] =
            range.map(|cell| [0, 1].map(|axis| (cell[axis] - corner[axis]) >> shift));
        let mut parts = self.blocks.get(&block_key(corner, level)).copied().unwrap_or(0);
        while parts != 0 {
            let bit = i64::from(parts.trailing_zeros());
            let part = [bit & LAST_PART, bit >> BLOCK_BITS];
            if (0..2).all(|axis| (first[axis]..=last[axis]).contains(&part[axis])) {
                let corner = [0, 1].map(|axis| corner[axis] + (part[axis] << shift));
                self.descend(corner, level - 1, range, visit);
            }
            parts &= parts - 1;
        }
    }
}

/// The lowest level at which 2 × 2 blocks cover a range of cells, and the first cells of those.
fn top_blocks(first: Cell, last: Cell) -> Option<(u32, impl Iterator<Item = Cell>)> {
    let width = (last[0] - first[0]).max(last[1] - first[1]);
    let level = (1..=LEVELS).find(|level| width >> (BLOCK_BITS * level) == 0)?;
    let shift = BLOCK_BITS * level;
    let along = move |axis: usize| {
        (first[axis] >> shift..=last[axis] >> shift).map(move |block| block << shift)
    };
    Some((level, along(1).flat_map(move |row| along(0).map(move |column| [column, row]))))
}

/// Names the block of a level that holds `cell`. Cells that share a key in the tier share this too.
fn block_key(cell: Cell, level: u32) -> u64 {
    let [column, row] = cell.map(|index| u64::from(index as u32 >> (BLOCK_BITS * level)));
    u64::from(level) << 60 | row << 30 | column
}

/// The bit of the part that holds `cell`, in its block of a level.
fn part_bit(cell: Cell, level: u32) -> u64 {
    let [column, row] = cell.map(|index| (index >> (BLOCK_BITS * (level - 1))) & LAST_PART);
    1 << (row << BLOCK_BITS | column)
}
